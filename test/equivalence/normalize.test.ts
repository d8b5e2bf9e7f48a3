import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyTransform, invertTransform, normalize } from "../../src/equivalence/index.ts";
import { solutionsOf } from "../support/oracle.ts";
import { anyGrids, clashingGrids, EMPTY, EXAMPLE, gridsWith, transforms, withDigits } from "./support.ts";

const minlex = (grid) => normalize(grid, { form: "minlex" }).grid;

const threes = ["012", "021", "102", "120", "201", "210"].map((order) => [...order].map(Number));
const lineOrders = threes.flatMap((bands) =>
  bands.reduce(
    (starts, band) => starts.flatMap((start) => threes.map((lines) => [...start, ...lines.map((at) => band * 3 + at)])),
    [[]],
  ),
);

/** Tries all 3,359,232 arrangements, but for those whose first bands have lost already. */
function bruteMinlex(text) {
  const grid = [...text].map((char) => Number(char) || 0);
  const best = new Array(81).fill(10);
  /** Returns the cell at which the arrangement loses, or 81. */
  const attempt = (cells, rows, cols) => {
    const names = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let named = 0;
    let better = false;
    for (let cell = 0; cell < 81; cell++) {
      const digit = cells[rows[(cell / 9) | 0] * 9 + cols[cell % 9]];
      if (digit) names[digit] ||= ++named;
      if (!better && names[digit] > best[cell]) return cell;
      better ||= names[digit] < best[cell];
      best[cell] = names[digit];
    }
    return 81;
  };
  for (const cells of [grid, grid.map((_, cell) => grid[(cell % 9) * 9 + Math.floor(cell / 9)])]) {
    for (const cols of lineOrders) {
      for (let order = 0; order < lineOrders.length; ) {
        // 36 orders in a row share their first band, and 6 their first two.
        const alike = [36, 6, 1, 1][Math.floor(attempt(cells, lineOrders[order], cols) / 27)];
        order += alike - (order % alike);
      }
    }
  }
  return best.join("").replaceAll("0", ".");
}

describe("the minlex form", () => {
  test.each([
    ["puzzles", gridsWith(fc.integer({ min: 17, max: 40 }))],
    ["nearly empty grids", gridsWith(fc.integer({ min: 2, max: 9 }))],
    ["nearly full grids", gridsWith(fc.integer({ min: 70, max: 80 }))],
    ["solved grids", gridsWith(fc.constant(81))],
    ["clashing givens", clashingGrids],
  ])("equals brute force for %s", (_, grids) => {
    fc.assert(
      fc.property(grids, (grid) => minlex(grid) === bruteMinlex(grid)),
      { numRuns: 3, endOnFailure: true },
    );
  });

  test("is the same for all equivalents, and its transform leads to it", () => {
    const property = fc.property(anyGrids, transforms, (grid, disguise) => {
      const result = normalize(grid, { form: "minlex" });
      expect(minlex(applyTransform(grid, disguise))).toBe(result.grid);
      expect(applyTransform(grid, result.transform).puzzle).toBe(result.grid);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test("copes with grids in which nearly everything ties", () => {
    const cyclic = [0, 3, 6, 1, 4, 7, 2, 5, 8].map((shift) => "123456789123456789".slice(shift, shift + 9)).join("");
    expect(minlex(EMPTY)).toBe(EMPTY);
    expect(minlex(withDigits({ 0: 7 }))).toBe(withDigits({ 80: 1 }));
    expect(minlex("5".repeat(81))).toBe("1".repeat(81));
    expect(minlex(cyclic)).toBe(bruteMinlex(cyclic));
  });
});

describe("the normal form", () => {
  test("makes the solution start with 123456789", () => {
    const { grid, transform } = normalize(EXAMPLE);
    expect(solutionsOf(grid)[0].slice(0, 27)).toBe("123456789895273146674981253");
    expect(applyTransform(grid, invertTransform(transform)).puzzle).toBe(EXAMPLE);
  });

  test("needs a proper puzzle", () => {
    expect(normalize(EMPTY).status).toBe("multiple");
    expect(normalize("123").status).toBe("unreadable");
    expect(() => normalize(EXAMPLE, { form: "maxlex" })).toThrow(/normal or minlex/);
  });
});

describe("a transform", () => {
  test("transposes, then reorders, then relabels", () => {
    const transform = {
      transpose: true,
      rows: [4, 5, 6, 1, 2, 3, 7, 8, 9],
      cols: [3, 2, 1, 4, 5, 6, 7, 8, 9],
      digits: [2, 3, 4, 5, 6, 7, 8, 9, 1],
    };
    const candidates = [...EMPTY].map((_, cell) => (cell === 80 ? "19" : ""));
    const state = { puzzle: withDigits({ 1: 7 }), progress: withDigits({ 1: 7, 40: 1 }), candidates };
    const moved = applyTransform(state, transform);
    expect(moved.puzzle).toBe(withDigits({ 38: 8 }));
    expect(moved.progress).toBe(withDigits({ 38: 8, 13: 2 }));
    expect(moved.candidates[80]).toBe("12");
  });

  test("is undone by its inverse", () => {
    fc.assert(
      fc.property(
        anyGrids,
        transforms,
        (grid, transform) =>
          applyTransform(applyTransform(grid, transform), invertTransform(transform)).puzzle === grid,
      ),
    );
  });

  test("is refused if it tears a band apart", () => {
    const lines = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const torn = { transpose: false, rows: [1, 2, 4, 3, 5, 6, 7, 8, 9], cols: lines, digits: lines };
    expect(() => applyTransform(EXAMPLE, torn)).toThrow(/stay with their band/);
    expect(() => invertTransform(undefined)).toThrow(/A transform needs/);
  });
});
