import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, withinBudget } from "../../src/core/budget.ts";
import { FAMILY_OF, TECHNIQUES } from "../../src/core/catalogue.ts";
import { sees } from "../../src/core/constraints.ts";
import { LANGUAGES } from "../../src/core/language.ts";
import { Random } from "../../src/core/random.ts";
import { draftOf, teach, toStep } from "../../src/explain/teach.ts";
import { explain, verify } from "../../src/index.ts";
import { FINDERS } from "../../src/techniques/finders.ts";
import { houses, peers, solutionsOf } from "../support/oracle.ts";
import { anyPuzzle } from "../support/puzzles.ts";
import { FIXTURES, find, findFirst, hardPositions, stateOf } from "./support.ts";

const PATTERNS = TECHNIQUES.filter((technique) => FAMILY_OF[technique] !== "forcing");

/** A position from a path, in which a player may also have struck some wrong candidates out of order. */
const anyPosition = fc.noShrink(fc.tuple(anyPuzzle({ level: "extreme" }), fc.nat())).map(([puzzle, seed]) => {
  const random = new Random(seed);
  const [solution] = solutionsOf(puzzle, 1);
  const position = random.pick(hardPositions(puzzle));
  for (let tries = random.pick([0, 0, 80]); tries > 0; tries--) {
    const [cell, digit] = [random.below(81), random.below(9) + 1];
    if (Number(solution[cell]) !== digit) position.eliminate(cell * 9 + digit - 1);
  }
  return position;
});

function expectTrue(deductions, solution) {
  const isTrue = (candidate) => Number(solution[Math.floor(candidate / 9)]) === (candidate % 9) + 1;
  expect(deductions.filter((each) => !each.placements.every(isTrue) || each.eliminations.some(isTrue))).toEqual([]);
}

function expectTold(deduction, position) {
  const texts = LANGUAGES.map((lang) => {
    const { text, notation = "", details = [] } = toStep(teach(deduction, position), lang, true);
    expect([teach(deduction, position).title[lang], text, notation, ...details].join("\n")).not.toMatch(
      /undefined|NaN|\w {2}| [,.;]|\(\)/,
    );
    expect(text).toMatch(/^[A-Z].*\.$/);
    return text;
  });
  expect(texts[1]).not.toMatch(/\b(the|and|or|row|column|box|r\dc\d)\b/);
}

function expectPainted(deduction, position) {
  const { candidates, arrows } = draftOf(teach(deduction, position)).picture;
  const withRole = (role) => candidates.filter((mark) => mark.role === role).map((mark) => mark.candidate);
  expect([withRole("place"), withRole("eliminate")]).toEqual([deduction.placements, deduction.eliminations]);
  expect(candidates.filter(({ candidate }) => !position.has(candidate))).toEqual([]);
  const isMisdrawn = ({ from, to, kind }) =>
    from.length * to.length === 0 || from.some((a) => to.some((b) => a === b || (kind === "weak" && !sees(a, b))));
  expect(arrows.filter(isMisdrawn)).toEqual([]);
}

/** All steps must be true; some from all along the list are also proved, told and painted. */
function checkFinders(position, techniques) {
  const state = stateOf(position);
  const [solution] = solutionsOf(state.puzzle, 1);
  const before = position.open.slice();
  for (const technique of techniques) {
    const [all, first] = [find(technique, position), findFirst(technique, position)];
    expect(first !== undefined, technique).toBe(all.length > 0);
    if (!first) continue;
    expectTrue([first, ...all], solution);
    const sample = [first, ...all.filter((_, index) => index % Math.ceil(all.length / 6) === 0)];
    const steps = sample.map((deduction) => toStep(teach(deduction, position), "en"));
    expect(verify({ ...state, steps }), technique).toMatchObject({ valid: true, steps: steps.length });
    for (const deduction of sample) {
      expectTold(deduction, position);
      expectPainted(deduction, position);
    }
  }
  expect(position.open).toEqual(before);
}

test("every pattern is true, proved, told and painted", () => {
  fc.assert(
    fc.property(anyPosition, (position) => checkFinders(position, PATTERNS)),
    { numRuns: 12 },
  );
});

test.each(FIXTURES)("so is each step of the technique in the fixture for $title", ({ technique, position }) => {
  checkFinders(position, [technique]);
});

const HOUSES_AROUND = peers.map((_, cell) =>
  houses.filter((house) => house.includes(cell)).map((house) => house.filter((other) => other !== cell)),
);

/** How many strong links it takes, by plain spreading, until "the candidate is true" contradicts itself. */
function linksToRefute(marks, cell, digit) {
  const constraintsOf = ([at, value]) => [
    [...marks[at]].filter((other) => other !== value).map((other) => [at, other]),
    ...HOUSES_AROUND[at].map((house) =>
      house.filter((peer) => marks[peer].includes(value)).map((peer) => [peer, value]),
    ),
  ];
  const rivalsOf = (candidate) => constraintsOf(candidate).flat();
  const seen = new Set();
  let level = [[cell, digit]];
  for (let links = 1; level.length > 0; links++) {
    const forced = level.flatMap(rivalsOf).flatMap((rival) => constraintsOf(rival).filter((rest) => rest.length === 1));
    level = forced.flat().filter((candidate) => !seen.has(`${candidate}`) && seen.add(`${candidate}`));
    if (level.flatMap(rivalsOf).some(([at, value]) => at === cell && value === digit)) return links;
  }
  return Infinity;
}

test("the first alternating chain is a shortest one, and none is overlooked", () => {
  const positions = FIXTURES.filter(({ technique }) => ["chain", "wing", "als"].includes(FAMILY_OF[technique]))
    .map(({ position }) => position)
    .filter((position) => ["pointing", "claiming"].every((technique) => !findFirst(technique, position)));
  const lengths = positions.map((position) => {
    const marks = stateOf(position).candidates.map((digits, cell) => (position.digits[cell] === 0 ? digits : ""));
    return Math.min(...marks.flatMap((digits, cell) => [...digits].map((digit) => linksToRefute(marks, cell, digit))));
  });
  expect(positions.map((position) => findFirst("aic", position)?.proof.strong.length ?? Infinity)).toEqual(lengths);
  expect(lengths).toEqual(expect.arrayContaining([3, 4, Infinity]));
});

test("an expert puzzle needs no net", () => {
  fc.assert(
    fc.property(anyPuzzle({ level: "expert" }), (puzzle) => {
      const { status, steps } = explain(puzzle);
      expect(status).toBe("solved");
      expect(steps.filter(({ technique }) => !PATTERNS.includes(technique))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test.each(["aic", "als-chain", "als-aic", "death-blossom", "mutant-fish"])("a limit stops %s", (technique) => {
  const { position } = FIXTURES.find((fixture) => fixture.technique === technique);
  const search = { budget: new Budget({ maxWork: 60 }), exhaustive: true };
  expect(withinBudget(() => [...FINDERS[technique](position, search)])).toBe(false);
  expect(find(technique, position)).not.toEqual([]);
});

test("a finder's answer does not depend on what was searched before", () => {
  const [one, other] = ["ALS-XZ", "ALS chain"].map((title) => FIXTURES.find((each) => each.title === title).position);
  const search = { budget: new Budget(), exhaustive: true };
  const position = one.clone();
  for (const technique of PATTERNS) {
    const [first] = FINDERS[technique](position, search);
    if (!first) continue;
    const after = position.clone();
    after.apply(first);
    expect([...FINDERS[technique](after, search)], technique).toEqual(find(technique, after));
    expect([...FINDERS[technique](other, search)], technique).toEqual(find(technique, other));
  }
});
