/** Screenshots in the styles of other programs, set in the type of our own booklets. */

import { WORKED_SOLUTION, withCell } from "../support/puzzles.ts";
import { MARGIN, paint, printed } from "./pictures.ts";

export const [BLACK, WHITE, GREY, RED] = [
  [20, 20, 20],
  [255, 255, 255],
  [130, 130, 130],
  [220, 40, 40],
];

/** Where a cell's marks stand, in cell widths from its middle. */
export const LAYOUTS = {
  keypad: (digit) => [(((digit - 1) % 3) - 1) * 0.3, (Math.floor((digit - 1) / 3) - 1) * 0.3],
  line: (_, index, count) => [(index - (count - 1) / 2) * 0.19, 0],
  corners: (_, index) => [index % 2 ? 0.3 : -0.3, index < 2 ? -0.3 : 0.3],
};

let typeCase: ReturnType<typeof printed>;

/** The ink of a digit at a point, which is given in widths of its printed cell from the middle. */
function inkOf(digit, x, y) {
  if (Math.max(Math.abs(x), Math.abs(y)) > 0.4) return 0;
  typeCase ??= printed(withCell(WORKED_SOLUTION, 80, "."));
  const pitch = (typeCase.width - 2 * MARGIN) / 9;
  const col = Math.floor(MARGIN + (WORKED_SOLUTION.indexOf(digit) + 0.5 + x) * pitch);
  const row = Math.floor(MARGIN + (0.5 + y) * pitch);
  return 1 - typeCase.data[4 * (row * typeCase.width + col)] / 255;
}

/**
 * `cellOf` may give a cell its `ground`, `ink`, `disc`, `size`, `bold` or `marks`. `lineAt` gets the distance from the
 * nearest line in cell widths, whether that is one between boxes, and the place along it; it may give a colour.
 */
export function screenshot(
  digits,
  { page = WHITE, lineAt = ruled, cellOf = () => ({}), layout, cells = 9, ...all } = {},
) {
  const [pitch, left, top] = [Math.round(480 / cells), 30, 90];
  const styles = Array.from({ length: cells * cells }, (_, cell) => {
    const { ground = page, ink = BLACK, disc, size = 0.9, bold, marks = "" } = { ...all, ...cellOf(cell) };
    const digit = digits[cell % 81];
    const shifts = digit === "." ? [] : bold ? [-0.025, 0, 0.025] : [0];
    const placed = [...marks].map((mark, index) => {
      const [right, below] = layout(mark, index, marks.length);
      return { mark, right, below };
    });
    return { ground, ink, disc, size, digit, shifts, placed };
  });
  const lineOf = (at, along) => lineAt(Math.abs(at - Math.round(at)), [3, 6].includes(Math.round(at)), along % 1);
  const colourAt = (x, y) => {
    const across = (x - left) / pitch;
    const down = (y - top) / pitch;
    if (Math.min(across, down) < -0.03 || Math.max(across, down) > cells + 0.03) return page;
    const line = lineOf(across, down) ?? lineOf(down, across);
    if (line || Math.min(across, down) < 0 || Math.max(across, down) >= cells) return line ?? page;
    const { ground, ink, disc, size, digit, shifts, placed } = styles[Math.floor(down) * cells + Math.floor(across)];
    const u = (across % 1) - 0.5;
    const v = (down % 1) - 0.5;
    const behind = disc && Math.hypot(u, v) < 0.44 ? disc : ground;
    let cover = 0;
    for (const shift of shifts) {
      cover = Math.max(cover, inkOf(digit, u / size + shift, v / size), inkOf(digit, u / size, v / size + shift / 2));
    }
    for (const { mark, right, below } of placed) {
      cover = Math.max(cover, inkOf(mark, (u - right) / 0.38, (v - below) / 0.38));
    }
    return mix(behind, ink, cover);
  };
  return paint(2 * left + cells * pitch, 2 * top + cells * pitch, (x, y) =>
    mix(colourAt(x + 0.25, y + 0.25), colourAt(x + 0.75, y + 0.75), 0.5),
  );
}

function mix(one, other, share) {
  return share === 0 || one === other ? one : one.map((light, channel) => light + (other[channel] - light) * share);
}

function ruled(distance, isBetweenBoxes) {
  return distance < (isBetweenBoxes ? 0.03 : 0.012) ? GREY : undefined;
}
