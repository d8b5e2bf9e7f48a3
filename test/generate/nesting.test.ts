import { expect, test } from "vitest";
import { Budget } from "../../src/core/budget.ts";
import { toGrid } from "../../src/core/grid.ts";
import { Position } from "../../src/core/position.ts";
import { distanceToNesting } from "../../src/generate/nesting.ts";
import { explain, generate } from "../../src/index.ts";

// The search for it takes too long to repeat here: generate --seed 1 --technique nested-forcing --symmetry none
const NESTED = "..7...5...6...93..3...8..1.........2.1..6......97..4.....2..7..5....4....8..1..3.";

const distanceOf = (puzzle) => distanceToNesting(Position.fromGivens(toGrid(puzzle)), new Budget());

test("the distance to nesting is 0 where explain nests, and grows as puzzles get easier", () => {
  const [extreme, easy] = ["extreme", "easy"].map((level) => [...generate({ seed: 1, level })][0].puzzle);
  expect(explain(NESTED).steps.map(({ technique }) => technique)).toContain("nested-forcing");
  expect(distanceOf(NESTED)).toBe(0);
  expect(distanceOf(extreme)).toBeGreaterThan(0);
  expect(distanceOf(easy)).toBeGreaterThan(distanceOf(extreme));
});
