import fc from "fast-check";
import { Random } from "../../src/core/random.ts";
import { read } from "../../src/formats/index.ts";
import { peers } from "../support/oracle.ts";

/** A full grid: a fixed pattern with its digits, rows and columns shuffled. */
function solutionOf(random) {
  const order = () => random.shuffle([0, 1, 2]).flatMap((band) => random.shuffle([0, 1, 2]).map((at) => 3 * band + at));
  const [digits, cols] = [random.shuffle([..."123456789"]), order()];
  return order()
    .flatMap((row) => cols.map((col) => digits[(3 * row + Math.floor(row / 3) + col) % 9]))
    .join("");
}

/** Givens, entries and marks that do not clash. With 17 to 45 givens, empty rows and columns are common. */
export function gameOf(seed) {
  const random = new Random(seed);
  const solution = solutionOf(random);
  const cells = random.shuffle([...solution].map((_, cell) => cell));
  const givens = 17 + random.below(29);
  const keep = (count) => [...solution].map((digit, cell) => (cells.indexOf(cell) < count ? digit : ".")).join("");
  const [puzzle, progress] = [keep(givens), keep(givens + 1 + random.below(12))];
  const candidates = allowed(progress).map((digits, cell) =>
    [...digits].filter((digit) => digit === solution[cell] || random.below(4) > 0).join(""),
  );
  return { puzzle, progress, candidates, solution };
}

export const games = fc.noShrink(fc.nat()).map(gameOf);

/** For each cell its digit, or the digits that no peer holds. */
export function allowed(grid) {
  return [...grid].map((own, cell) => {
    if (own !== ".") return own;
    return peers[cell].reduce((digits, peer) => digits.replace(grid[peer], ""), "123456789");
  });
}

/** Each result as its puzzle, or as "line: message". */
export function brief(data, options?) {
  return read(data, options).map((result) =>
    "status" in result ? `${result.line}: ${result.message}` : result.puzzle,
  );
}
