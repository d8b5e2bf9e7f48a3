import { describe, expect, test } from "vitest";
import { readClaim } from "../../src/coach/questions/claim.ts";
import { isBasic } from "../../src/core/catalogue.ts";
import { Random } from "../../src/core/random.ts";
import { explain, generate, hint, steps, verify, why } from "../../src/index.ts";
import { conclusionCode } from "../../src/techniques/shared/notation.ts";
import { allMarks, WORKED, WORKED_SOLUTION, withDigit } from "./support.ts";

const SEED = Number(process.env.SEED ?? 1);

const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const indexOf = ({ row, col }) => row * 9 + col - 10;
const placedBy = (result) => result.steps.flatMap((step) => step.placements);

/** Where singles run out, or for an easy puzzle its start. */
const POSITIONS = ["easy", "hard", "expert", "extreme"].flatMap((level) =>
  [...generate({ seed: SEED, level, count: 2 })].map(({ puzzle, solution }) => {
    const singles = level === "easy" ? [] : placedBy(explain(puzzle, { techniques: ["single"] }));
    const state = {
      puzzle,
      progress: singles.reduce((grid, each) => withDigit(grid, indexOf(each), each.digit), puzzle),
    };
    const { candidates } = steps(state, { techniques: ["full-house"] });
    return {
      level,
      state,
      solution,
      candidates,
      empty: [...state.progress].flatMap((digit, cell) => (digit === "." ? cell : [])),
    };
  }),
);

/** Whether the steps strike the candidate, or place a digit that does. */
function removes(result, cell, digit) {
  const struck = result.steps
    .flatMap((step) => step.eliminations)
    .some((each) => indexOf(each) === cell && each.digit === digit);
  const after = placedBy(result).reduce((grid, each) => withDigit(grid, indexOf(each), each.digit), result.progress);
  return struck || after[cell] !== "." || !allMarks(after)[cell].includes(digit);
}

describe("a claim", () => {
  test.each([
    ["r3c7=5", "r3c7=5"],
    [" Z3S7 = 5 ", "r3c7=5"],
    ["+5r3c7", "r3c7=5"],
    ["R3C7<>5", "r3c7<>5"],
    ["r3c7 != 5", "r3c7<>5"],
    ["r3c7≠5", "r3c7<>5"],
    ["−5r3c7", "r3c7<>5"],
    ["-5 r4c6, r5c3; stte", "r4c6,r5c3<>5"],
    ["-6 r3c3, -28 r7c3", "r7c3<>2, r3c3<>6, r7c3<>8"],
    ["-3r1c1, 8r1c2, +4r1c3", "r1c3=4, r1c1<>3, r1c2<>8"],
    ["-5 r4c6, r5c3=2", "r5c3=2, r4c6<>5"],
    ["r78c9,r9c6<>3", "r7c9,r8c9,r9c6<>3"],
    ["r1c1<>1,2, r1c2<>34", "r1c1<>1, r1c1<>2, r1c2<>3, r1c2<>4"],
    ["b5p19<>2", "r4c4,r6c6<>2"],
    ["Hidden Single: r1c2=5", "r1c2=5"],
    ["Finned X-Wing: 5 r15 c27 fr1c3 => r23c2<>5", "r23c2<>5"],
    ["Discontinuous Nice Loop: 7 r1c8 -7- r9c8 =7= r9c1 =8= r1c8 => r1c8<>7", "r1c8<>7"],
    ["Forcing Chain Verity => r2c3=4\n  r1c2=3 r2c3<>3 r2c3=4", "r2c3=4"],
    ["whip[1]: c4n6{r3 .} ==> r3c6 ≠ 6, r1c6 ≠ 6", "r13c6<>6"],
  ])("%s is read", (text, read) => {
    expect(conclusionCode(readClaim(text))).toBe(read);
  });

  test.each(["", "r3c7", "r0c7=5", "r3c7=0", "r3c7=5 or so", "X-Wing =>", "r3c7>5", "r1c1=1,".repeat(999), 5])(
    "%.20s is unreadable",
    (text) => {
      expect(why(WORKED, text)).toMatchObject({ status: "unreadable", message: expect.stringMatching(/claim/) });
    },
  );
});

describe("why", () => {
  test.each(POSITIONS)(
    "settles each kind of claim on a puzzle that is $level, with no spare step",
    ({ state, solution, candidates, empty }) => {
      const random = new Random(SEED);
      for (let round = 0; round < 8; round++) {
        const cell = random.pick(empty);
        const digit = Number(random.pick(candidates[cell]));
        const [sign, isTrue] = [random.pick(["=", "<>"]), solution[cell] === String(digit)];
        const answer = why(state, `${nameOf(cell)}${sign}${digit}`, { lang: random.pick(["en", "de"]), details: true });
        expect(answer.status).toBe(isTrue === (sign === "=") ? "right" : "wrong");
        expect(verify(answer).valid).toBe(true);
        const settles = (result) =>
          isTrue ? placedBy(result).some((each) => indexOf(each) === cell) : removes(result, cell, digit);
        expect(settles(answer)).toBe(true);
        expect(settles({ ...answer, steps: answer.steps.slice(0, -1) })).toBe(false);
        expect(answer.stages).toHaveLength(4);
        expect(answer.stages.join()).not.toMatch(/undefined|NaN|\[object/);
      }
    },
  );

  test("mostly refutes a candidate in one step, which gives no digit away", () => {
    const answers = POSITIONS.filter(({ level }) => level !== "easy").flatMap(
      ({ state, solution, candidates, empty }) =>
        empty
          .slice(0, 5)
          .map((cell) => why(state, `${nameOf(cell)}=${candidates[cell].replace(solution[cell], "")[0]}`)),
    );
    const lean = answers.filter((answer) => answer.steps.length === 1 && placedBy(answer).length === 0);
    expect(lean.length).toBeGreaterThan(0.7 * answers.length);
  });

  test("uses no chain or advanced pattern on an easy puzzle", () => {
    const { state, candidates, empty } = POSITIONS[0];
    const used = empty.flatMap((cell) =>
      why(state, `${nameOf(cell)}=${candidates[cell][0]}`).steps.map(({ technique }) => technique),
    );
    expect(used.filter((technique) => !isBasic(technique) && !/^(nishio|dynamic-forcing)$/.test(technique))).toEqual(
      [],
    );
    expect(used).toContain("hidden-single");
  });

  test("says what a digit that it places has to do with the question", () => {
    const { state, candidates, solution, empty } = POSITIONS[0];
    const answers = empty
      .filter((cell) => candidates[cell].length > 1)
      .map((cell) => why(state, `${nameOf(cell)}=${candidates[cell].replace(solution[cell], "")[0]}`))
      .filter(({ steps }) => steps.at(-1).eliminations.length === 0);
    expect(answers.length).toBeGreaterThan(0);
    for (const { stages } of answers) expect(stages[3]).toMatch(/^The \d in r\dc\d rules out the \d in r\dc\d\.$/);
  });

  test("needs no step for a clash or a given", () => {
    const given = WORKED.search(/\d/);
    expect(why(WORKED, `r1c1=${WORKED[given]}`)).toMatchObject({
      status: "wrong",
      steps: [],
      stages: [expect.any(String), expect.stringMatching(/^Row 1 already has its/)],
    });
    expect(why(WORKED, `${nameOf(given)}=${WORKED[given]}`)).toMatchObject({ status: "right", steps: [] });
  });

  test("takes neither the player's entry nor the player's strike as a reason for itself", () => {
    const entered = why({ puzzle: WORKED, progress: withDigit(WORKED, 0, 1) }, "r1c1=1");
    expect(entered).toMatchObject({ status: "wrong", progress: WORKED });
    const struck = why({ puzzle: WORKED, struck: [{ row: 1, col: 1, digit: 9 }] }, "r1c1<>9");
    expect(struck.status).toBe("wrong");
    for (const answer of [entered, struck]) expect(verify(answer).steps).toBeGreaterThan(0);
  });

  test("names a mistake elsewhere first, and one false part of a longer claim", () => {
    expect(why({ puzzle: WORKED, progress: withDigit(WORKED, 0, 1) }, "r9c9=1").status).toBe("mistake");
    const answer = why(WORKED, `r1c1<>1, r1c1<>${WORKED_SOLUTION[0]}`);
    expect([answer.status, placedBy(answer).at(-1)]).toEqual(["wrong", { row: 1, col: 1, digit: 9 }]);
  });

  test("is ended by a limit", () => {
    const { state, solution, empty } = POSITIONS.at(-1);
    expect(why(state, `${nameOf(empty[0])}=${solution[empty[0]]}`, { maxWork: 200 }).status).toMatch(
      /^(stuck|stopped)$/,
    );
  });
});

describe("a hint for a cell", () => {
  test.each(POSITIONS)(
    "fills it on a puzzle that is $level, and says if others come first",
    ({ level, state, solution, empty }) => {
      for (const cell of empty.filter((_, index) => index % 12 === 0)) {
        const result = hint(state, { cell: { row: Math.floor(cell / 9) + 1, col: (cell % 9) + 1 } });
        const placed = placedBy(result);
        expect([verify(result).valid, indexOf(placed.at(-1)), placed.at(-1).digit]).toEqual([
          true,
          cell,
          Number(solution[cell]),
        ]);
        expect(/other cells? comes? before/.test(result.stages[0])).toBe(placed.length > 1);
        expect(result.stages.slice(0, 2).join()).not.toContain(`the ${solution[cell]}`);
        if (level === "easy") expect(result.steps.filter((step) => step.placements.length === 0)).toEqual([]);
      }
    },
  );

  test("says that a filled cell is right, and refuses one that is not on the board", () => {
    expect(hint({ puzzle: WORKED, progress: withDigit(WORKED, 0, 9) }, { cell: { row: 1, col: 1 } }).stages).toEqual([
      "The 9 in row 1, column 1 is there already, and it is right.",
    ]);
    expect(() => hint(WORKED, { cell: { row: 0, col: 1 } })).toThrow(/cell.row must be/);
  });
});

test("every wrong digit gets a reason, and a long one only on request", () => {
  const { state, solution, candidates, empty } = POSITIONS.at(-1);
  const reasons = empty.slice(0, 12).map((cell) => {
    const mistaken = {
      ...state,
      progress: withDigit(state.progress, cell, candidates[cell].replace(solution[cell], "")[0]),
    };
    return [hint(mistaken).stages[2], hint(mistaken, { details: true }).stages[2]];
  });
  const long = reasons.filter(([brief]) => brief.startsWith("No short dead end"));
  expect(long.length).toBeGreaterThan(0);
  for (const [brief, whole] of long) expect([brief.includes("\n"), whole.includes("\n")]).toEqual([false, true]);
  for (const [, whole] of reasons) expect(whole).toMatch(/Suppose|strike|goes in/);
});

describe("a question says what a hint says about the marks", () => {
  const { candidates } = steps(WORKED, { techniques: ["full-house"] });
  const crowded = candidates.findIndex((open) => open.length > 2);
  const [trueDigit, other] = [WORKED_SOLUTION[crowded], WORKED.lastIndexOf(".")];
  const falseDigits = candidates[crowded].replace(trueDigit, "");
  const cell = { row: Math.floor(other / 9) + 1, col: (other % 9) + 1 };

  test("that a mistake rests on reading them as complete", () => {
    const state = { puzzle: WORKED, candidates: candidates.with(crowded, falseDigits) };
    const { stages } = why(state, `${nameOf(other)}=1`);
    expect(stages[0]).toContain("I take your marks as complete lists of candidates. If they are only reminders,");
    expect(stages).toEqual(hint(state).stages);
    expect(why({ ...state, marksAre: "candidates" }, `${nameOf(other)}=1`).stages[0]).not.toContain("I take");
  });

  test("that help with a cell goes by them", () => {
    const state = { puzzle: WORKED, candidates: candidates.with(crowded, trueDigit + falseDigits[0]) };
    expect(hint(state, { cell }).stages[0]).toContain("I go by your candidates.");
    expect(hint(WORKED, { cell }).stages[0]).not.toContain("I go by");
  });

  test("which jotting is wrong", () => {
    const jotted = Array(81).fill("").with(crowded, falseDigits[0]);
    const result = hint({ puzzle: WORKED, candidates: jotted, marksAre: "jottings" }, { cell });
    expect(result.wrongJottings.map(indexOf)).toEqual([crowded]);
    expect(result.stages[0]).toContain("cannot be right as they stand");
  });
});
