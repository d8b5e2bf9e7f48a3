import fc from "fast-check";
import { expect, test } from "vitest";
import { gridText, toGrid } from "../../src/core/grid.ts";
import { countSolutions, findSolutions, forEachSolution } from "../../src/search/index.ts";
import { peers, solutionsOf } from "../support/oracle.ts";
import { EMPTY, fullGrid, grids, keepSome, marksAround, masksOf, randoms, withCell } from "./grids.ts";

const LIMIT = 30;

function expectAgreement(grid, marks = undefined) {
  const expected = solutionsOf(grid, LIMIT, marks);
  const masks = marks && masksOf(marks);
  const found = findSolutions(toGrid(grid), LIMIT, masks).map(gridText);
  expect(countSolutions(toGrid(grid), LIMIT, masks)).toBe(expected.length);
  expect(new Set(found).size).toBe(expected.length);
  if (expected.length < LIMIT) expect(found.sort()).toEqual(expected.sort());
  for (const solution of found.slice(0, 2)) {
    expect(solutionsOf(solution)).toEqual([solution]);
    expect(solution).toMatch(new RegExp(grid));
  }
}

test("finds the same solutions as the oracle", () => {
  fc.assert(
    fc.property(grids, (grid) => expectAgreement(grid)),
    { numRuns: 200 },
  );
});

test("finds the same solutions as the oracle within pencil marks", () => {
  const property = fc.property(randoms, fc.nat(30), fc.integer({ min: 5, max: 35 }), (random, givens, percent) => {
    const solution = fullGrid(random);
    const marks = marksAround(random, solution, percent);
    if (random.below(3) === 0) marks[random.below(81)] = "19";
    expectAgreement(keepSome(random, solution, givens), marks);
  });
  fc.assert(property, { numRuns: 100 });
});

test("two equal digits have no solution exactly if they are peers", () => {
  for (let a = 0; a < 81; a++) {
    for (let b = 0; b < a; b++) {
      const digit = 1 + ((a + b) % 9);
      const grid = toGrid(withCell(withCell(EMPTY, a, digit), b, digit));
      expect(countSolutions(grid, 1)).toBe(peers[a].includes(b) ? 0 : 1);
    }
  }
});

test("stops at the limit", () => {
  for (const limit of [0, 1, 2, 100_000]) expect(countSolutions(toGrid(EMPTY), limit)).toBe(limit);
});

test("a visitor may search too, or throw", () => {
  const empty = toGrid(EMPTY);
  const seen = [];
  forEachSolution(empty, 5, (solution) => seen.push(gridText(findSolutions(solution, 2)[0])));
  expect(seen).toEqual(findSolutions(empty, 5).map(gridText));
  expect(() => forEachSolution(empty, 5, () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(findSolutions(empty, 5).map(gridText)).toEqual(seen);
});
