import { type Pixels, scaleFor } from "../image.ts";
import type { Decoded } from "./decode.ts";

/** The picture as its EXIF orientation turns and mirrors it. The copy is no larger than the scanner needs. */
export function oriented(pixels: Pixels, orientation = 1): Decoded {
  if (orientation < 2 || orientation > 8) return { pixels, scale: 1 };
  const scale = scaleFor(pixels);
  const [cols, rows] = [Math.floor(pixels.width / scale), Math.floor(pixels.height / scale)];
  const isTransposed = orientation > 4;
  const [colsBackwards, rowsBackwards] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [from, data] = [pixels.data, new Uint8ClampedArray(4 * cols * rows)];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = row * scale; y < (row + 1) * scale; y++) {
        for (let step = 0, at = 4 * (y * pixels.width + col * scale); step < scale; step++, at += 4) {
          red += from[at];
          green += from[at + 1];
          blue += from[at + 2];
        }
      }
      const x = colsBackwards ? cols - 1 - col : col;
      const y = rowsBackwards ? rows - 1 - row : row;
      const to = 4 * (isTransposed ? x * rows + y : y * cols + x);
      data[to] = red / (scale * scale);
      data[to + 1] = green / (scale * scale);
      data[to + 2] = blue / (scale * scale);
      data[to + 3] = 255;
    }
  }
  return { pixels: { width: isTransposed ? rows : cols, height: isTransposed ? cols : rows, data }, scale };
}
