import { CELLS, colOf, rowOf } from "../core/geometry.ts";
import { type Mesh, squareIn } from "./grid/mesh.ts";
import { cutColours, type Pixels } from "./image.ts";

/** The grid as an upright square, with each cell `pitch` pixels wide. */
export function straighten(pixels: Pixels, mesh: Mesh, pitch: number): Pixels {
  const picture = { width: 9 * pitch, height: 9 * pitch, data: new Uint8ClampedArray(4 * (9 * pitch) ** 2) };
  for (const cell of CELLS) {
    const colours = cutColours(pixels, squareIn(mesh, cell, 1), pitch);
    for (let y = 0; y < pitch; y++) {
      const at = (rowOf(cell) * pitch + y) * picture.width + colOf(cell) * pitch;
      picture.data.set(colours.subarray(4 * y * pitch, 4 * (y + 1) * pitch), 4 * at);
    }
  }
  return picture;
}
