import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Budget, withinBudget } from "../../src/core/budget.ts";
import { cellOf, digitOf } from "../../src/core/constraints.ts";
import { toCellDigit, toGrid } from "../../src/core/grid.ts";
import { toSheet } from "../../src/core/input.ts";
import { Position } from "../../src/core/position.ts";
import { shuffle } from "../../src/equivalence/index.ts";
import { rate } from "../../src/rating/index.ts";
import { RatingKernel } from "../../src/rating/se/kernel.ts";
import { walk } from "../../src/rating/se/path.ts";
import { nextStep, SEARCHES } from "../../src/rating/se/searches.ts";
import { solutionsOf } from "../support/oracle.ts";
import { FIXTURES, NESTED, puzzleRated } from "./fixtures.ts";
import { lengthBonus } from "./plain/findings.ts";
import { PLAIN } from "./plain/searches.ts";

const unlimited = () => ({ budget: new Budget(), mostTenths: Infinity });

const stepOf = (search, position) => search.find(RatingKernel.over(position, new Budget()), Infinity);
function plainStepOf({ technique, tenths }, position) {
  const step = PLAIN[`${technique} ${tenths}`](position, technique, tenths);
  return step && { ...step, eliminations: step.eliminations.toSorted((a, b) => a - b) };
}

function expectSound(step, solution) {
  const isTrue = (candidate) => solution[cellOf(candidate)] === String(digitOf(candidate));
  expect(step.placements.length + step.eliminations.length).toBeGreaterThan(0);
  expect(step.placements.filter((candidate) => !isTrue(candidate))).toEqual([]);
  expect(step.eliminations.filter(isTrue)).toEqual([]);
}

/** The position in which nothing up to this value applies. */
function stuckAt(puzzle, tenths) {
  const position = Position.fromGivens(toGrid(puzzle));
  walk(position, new Budget(), tenths);
  return position;
}

describe("the order of searches", () => {
  test.each(FIXTURES)("rates $rating, set by $hardest", ({ puzzle, se, hardest }) => {
    expect(rate(puzzle)).toMatchObject({ se, hardest });
  });

  test("has a puzzle for every search but those tested below", () => {
    const used = new Set(
      FIXTURES.flatMap(({ puzzle }) => walk(Position.fromGivens(toGrid(puzzle)), new Budget()).searchValues),
    );
    expect(SEARCHES.map(({ tenths }) => tenths).filter((tenths) => !used.has(tenths))).toEqual([54, 95, 100, 105, 110]);
  });

  test("takes only true steps, in any disguise", () => {
    const quick = FIXTURES.filter(({ se }) => se.er < 9.5);
    fc.assert(
      fc.property(fc.constantFrom(...quick), fc.nat(), ({ puzzle }, seed) => {
        const [{ puzzle: grid }] = shuffle(puzzle, { seed, keepSymmetry: false });
        const [solution] = solutionsOf(grid, 1);
        const { steps, pending } = walk(Position.fromGivens(toGrid(grid)), new Budget());
        expect(pending).toBeUndefined();
        for (const step of steps) expectSound(step, solution);
      }),
      { numRuns: 60 },
    );
  });

  test("finds a hidden quad where the naked sets leave it room", () => {
    const position = Position.fromGivens(new Uint8Array(81));
    const keep = [
      [1, 2],
      [2, 3],
      [3, 4],
      [1, 4],
    ];
    for (let column = 0; column < 9; column++) {
      for (let digit = 1; digit <= 4; digit++) {
        if (!keep[[0, 3, 4, 8].indexOf(column)]?.includes(digit)) position.eliminate(column * 9 + digit - 1);
      }
    }
    const step = stepOf(
      SEARCHES.find(({ tenths }) => tenths === 54),
      position,
    );
    expect(step).toMatchObject({ technique: "hidden-quad", tenths: 54 });
    expect(step.eliminations).toEqual([0, 3, 4, 8].flatMap((cell) => [4, 5, 6, 7, 8].map((bit) => cell * 9 + bit)));
  });

  test.each(NESTED)(
    "takes a nested step worth $tenths tenths from search $search",
    ({ search, tenths, removes, cells }) => {
      const candidates = cells.trim().split(/\s+/);
      const puzzle = candidates.map((digits) => (digits.length === 1 ? digits : ".")).join("");
      const query = unlimited();
      const step = nextStep(Position.of(toSheet({ puzzle, candidates }, "en")), query);
      expect([query.reached.tenths, step.tenths, step.eliminations.map(toCellDigit)]).toEqual([
        search,
        tenths,
        [removes],
      ]);
    },
  );

  test.each([90, 95, 100, 105, 110])("finds a true step with the net of %i tenths on its own", (tenths) => {
    const puzzle = puzzleRated(8.8);
    const [search, position] = [SEARCHES.find((one) => one.tenths === tenths), stuckAt(puzzle, 80)];
    const step = stepOf(search, position);
    expect(step).toEqual(plainStepOf(search, position));
    expectSound(step, solutionsOf(puzzle, 1)[0]);
    expect(step.tenths).toBeGreaterThan(tenths);
  });
});

describe("the kernel", () => {
  test("finds what the plain searches find, also where an easier step would come first", () => {
    const quick = FIXTURES.filter(({ se }) => se.er < 9.5);
    const inKernel = SEARCHES.filter(({ technique, tenths }) => `${technique} ${tenths}` in PLAIN);
    const property = fc.property(fc.constantFrom(...quick), fc.nat(), ({ puzzle }, seed) => {
      const [{ puzzle: grid }] = shuffle(puzzle, { seed, keepSymmetry: false });
      const position = Position.fromGivens(toGrid(grid));
      const { steps, searchValues } = walk(position.clone(), new Budget());
      steps.forEach((step, index) => {
        // Chains and nets count on there being no single.
        const reached = searchValues[index];
        const most = reached < 65 ? 62 : Math.max(85, reached);
        const searches = inKernel.filter(({ tenths }) => tenths <= most);
        const stepsBy = (find) => searches.map((search) => [search.tenths, find(search, position)]);
        expect(stepsBy(stepOf)).toEqual(stepsBy(plainStepOf));
        position.apply(step);
      });
    });
    fc.assert(property, { numRuns: 25 });
  });

  test("charges the same work whether it remembers a nested search or not, and survives being stopped", () => {
    const [{ cells }] = NESTED;
    const candidates = cells.trim().split(/\s+/);
    const puzzle = candidates.map((digits) => (digits.length === 1 ? digits : ".")).join("");
    const position = Position.of(toSheet({ puzzle, candidates }, "en"));
    position.eliminate(nextStep(position, unlimited()).eliminations[0]);
    const workOf = (start, maxWork = Infinity) => {
      const budget = new Budget({ maxWork });
      const spend = vi.spyOn(budget, "spend");
      let step: unknown;
      withinBudget(() => {
        step = SEARCHES.find((search) => search.tenths === 100).find(RatingKernel.over(start, budget), Infinity);
      });
      return { step, work: spend.mock.calls.reduce((sum, [work]) => sum + work, 0) };
    };
    walk(position, new Budget(), 80);
    const first = workOf(position);
    expect(workOf(position, first.work / 2).step).toBeUndefined();
    expect(workOf(position)).toEqual(first);
    expect(first.step.tenths).toBeGreaterThan(100);
  });
});

test("the length bonus steps up at the documented complexities", () => {
  [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026].forEach((top, bonus) => {
    expect([lengthBonus(top), lengthBonus(top + 1)]).toEqual([bonus, bonus + 1]);
  });
});
