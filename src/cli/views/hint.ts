/** A hint on a terminal. The reasoning is drawn, and so is the last stage that was asked for. */

import { cellOf, digitOf } from "../../core/constraints.ts";
import { bitOf, CELLS_OF } from "../../core/geometry.ts";
import type { PuzzleState } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import type { Picture } from "../../core/picture.ts";
import type { Scene } from "../../lesson/scene.ts";
import { colorsFor, wrap } from "../../render/terminal.ts";
import { drawPicture } from "../../render/terminal-step.ts";
import type { Setting } from "../setting.ts";
import { CELL_KEY, positionOf } from "./path.ts";

const CELL_NAME = /r\dc\d|Z\dS\d/;

export function showHint(result: PuzzleState & { status: string }, scenes: Scene[], setting: Setting): string[] {
  const { lang, columns } = setting;
  const colors = colorsFor(setting.color);
  const last = scenes[scenes.length - 1];
  const blocks = scenes.map((scene) => [
    colors.bold(scene.title),
    ...wrap(scene.text, columns),
    ...(scene.details ?? []).flatMap((line) => wrap(`  ${line}`, columns, line.search(/\S/) + 4)),
    ...(scene.stage === 3 || scene === last ? drawScene(result, scene, setting) : []),
  ]);
  if (scenes.some(({ text }) => CELL_NAME.test(text))) blocks.push(wrap(CELL_KEY[lang], columns).map(colors.dim));
  const goesOn = last.stage < 4 && (result.status === "hint" || result.status === "mistake");
  if (goesOn) blocks.push([colors.dim(tellMore(last.stage + 1, lang))]);
  return blocks.flatMap((block, index) => (index === 0 ? block : ["", ...block]));
}

function tellMore(stage: number, lang: Language): string {
  return { en: `--reveal ${stage} tells more.`, de: `--reveal ${stage} verrät mehr.` }[lang];
}

function drawScene({ puzzle, progress }: PuzzleState, scene: Scene, { lang, columns, color }: Setting): string[] {
  const position = positionOf({ puzzle, progress });
  // Someone without pencil marks is shown no candidates but those that the scene is about.
  position.open.fill(0).set(scene.marks ?? []);
  for (const { candidate } of scene.picture.candidates) position.open[cellOf(candidate)] |= bitOf(digitOf(candidate));
  const showsHouse = scene.picture.rays.length + scene.picture.candidates.length === 0;
  const picture = showsHouse ? withHouseCells(scene.picture, position.digits) : scene.picture;
  return drawPicture(position, picture, { lang, columns, colors: colorsFor(color) });
}

/** A terminal cannot shade a house, so its empty cells are marked. */
function withHouseCells(picture: Picture, digits: Uint8Array): Picture {
  const bases = picture.houses.filter(({ role }) => role === "base");
  const empty = bases.flatMap(({ house }) => CELLS_OF[house]).filter((cell) => digits[cell] === 0);
  return { ...picture, cells: [...picture.cells, ...empty.map((cell) => ({ cell, role: "pattern" as const }))] };
}
