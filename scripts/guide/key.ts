/** The key to the pictures. Each sample is a corner of a board, drawn as the steps are. */

import type { Sample } from "../../src/coach/course/marks.ts";
import { cellOf } from "../../src/core/constraints.ts";
import { bitOf } from "../../src/core/geometry.ts";
import type { Picture } from "../../src/core/picture.ts";
import { CELL_SIZE } from "../../src/render/board.ts";
import { stepDrawing } from "../../src/render/step-drawing.ts";
import { toSvg } from "../../src/render/svg.ts";

export function sampleSvg({ picture, meaning }: Sample): string {
  const whole: Picture = { houses: [], cells: [], candidates: [], arrows: [], rays: [], ...picture };
  const digits = new Uint8Array(81);
  for (const { from } of whole.rays) digits[from] = 5;
  const shown = new Uint16Array(81);
  for (const { candidate } of whole.candidates) shown[cellOf(candidate)] = bitOf(5);
  const drawing = stepDrawing(whole, { givens: digits, digits, shown }, { title: meaning.en, paragraphs: [] }, false);
  const frame = { x: -2, y: -2, width: 3 * CELL_SIZE + 4, height: CELL_SIZE + 3 };
  const shapes = drawing.shapes.filter((shape) => "path" in shape || (shape.x > 0 && shape.y > 0));
  return toSvg({ ...drawing, frame, shapes });
}
