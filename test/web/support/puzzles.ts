import { explain } from "../../../src/index.ts";

/** From `kandidat generate --seed web`, pasted so that they outlive changes to the generator. */
export const EASY = ".....5..84952..6.7.1..3.2..........29.6...5.33..........4.8..1.6.7..13451..4.....";
export const EASY_SOLUTION = "263745198495218637718639254871593462946172583352864971524386719687921345139457826";
export const HARD = ".61.8...97..4.1....8......1..81.....14.2.7.36.....87..2......4....3.4..74...5.36.";
export const EXPERT = "42.1.8.6...8...4.........82.1.7..29....4.1....34..5.1.38.........7...8...6.2.9.43";
export const EXTREME = ".8..1.7...3.5.6....1...324..47.........6.9.........92..723...8....1.7.3...8.9..7.";

/** With a 9 for the 8 in row 5, it has several solutions and no clash. */
export const NEWSPAPER = ".7....9.....7961.8..93.........4...76..8.2..52...5.........84..5.6237.....8....5.";

export const withDigit = (grid, index, digit) => grid.slice(0, index) + digit + grid.slice(index + 1);

export function linkTo({ puzzle, progress }) {
  const entries = [...progress].map((written, cell) => (puzzle[cell] === written ? "0" : written)).join("");
  return `#p=${puzzle}&v=1&e=${entries}`;
}

/** A link to the position in which a puzzle's singles have run out, so that the next hint is a long one. */
export function stuck(puzzle) {
  const placed = explain(puzzle, { techniques: ["single"] }).steps.flatMap((step) => step.placements);
  const progress = placed.reduce((grid, { row, col, digit }) => withDigit(grid, row * 9 + col - 10, digit), puzzle);
  return linkTo({ puzzle, progress });
}
