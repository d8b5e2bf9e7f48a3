import { expect, test } from "vitest";
import { PUZZLES } from "../../src/coach/course/puzzles.ts";
import { positionNeeding } from "../../src/coach/course/repertoire.ts";
import { lookBack } from "../../src/coach/look-back/look-back.ts";
import { paceOf } from "../../src/coach/look-back/pace.ts";
import { solve } from "../../src/solver/index.ts";
import { textOf } from "../../src/wording/index.ts";

/** Ten seconds a digit, as far as the earlier lessons reach and then to the end. `between` happens where they run out. */
function played(lesson, between, start = 0) {
  const [puzzle] = PUZZLES[lesson];
  const { solution } = solve(puzzle);
  const { digits } = positionNeeding(lesson, puzzle);
  const empty = [...puzzle].flatMap((given, cell) => (given === "." ? cell : []));
  const [early, late] = [empty.filter((cell) => digits[cell]), empty.filter((cell) => !digits[cell])];
  const entries = [];
  let seconds = start;
  const add = (pause, ...rest) => {
    seconds += pause;
    return entries.push([seconds, ...rest]);
  };
  for (const cell of early) add(start ? 0 : 10, cell, Number(solution[cell]));
  between(add, late[0], (Number(solution[late[0]]) % 9) + 1);
  for (const cell of late) add(10, cell, Number(solution[cell]));
  const progress = [...digits].join("").replaceAll("0", ".");
  return { ...lookBack({ puzzle, log: { start, entries }, lang: "en" }), progress };
}

const texts = ({ scenes }) => scenes.map(({ sentences }) => textOf(sentences));

test("an even game has no moment, and a slip of the finger is none", () => {
  const { counts, moments } = played("lines", (add, cell, wrong) => add(5, cell, wrong) && add(2, cell, 0));
  expect([counts, moments]).toEqual([{ stall: 0, hint: 0, error: 0 }, []]);
});

test.each(["completing", "lines", "naked-single", "x-wing"])(
  "a stall is told with %s where only that helps",
  (lesson) => {
    const { moments, progress } = played(lesson, (add, cell) => add(230, cell, 0));
    expect(moments).toMatchObject([{ kind: "stall", remedy: { lesson } }]);
    expect(texts(moments[0])[0]).toMatch(/took you 4 minutes/);
    for (const scene of moments[0].scenes) expect(scene.progress).toBe(progress);
    expect(moments[0].scenes.at(-1).picture.candidates.map(({ role }) => role)).toContain("place");
  },
);

test("a hint counts however short the pause", () => {
  expect(played("completing", (add) => add(1)).moments).toMatchObject([
    { kind: "hint", remedy: { lesson: "completing" } },
  ]);
});

test("a wrong digit that was taken back is told once, with its reason, and what was built on it is not", () => {
  const { counts, moments } = played("lines", (add, cell, wrong) => {
    add(5, cell, wrong);
    add(100, cell, (wrong % 9) + 1);
    add(5);
    add(75, cell, 0);
  });
  expect(counts).toEqual({ stall: 0, hint: 1, error: 2 });
  expect(moments).toHaveLength(1);
  expect(texts(moments[0])[0]).toMatch(/Here you wrote the \d in row \d, column \d\. It took 3 minutes/);
  expect(moments[0].scenes.map(({ title }) => title)).toEqual(["A wrong digit", "Why not?", "The easiest move"]);
});

test("digits that were on the board before the log began are no stall", () => {
  expect(played("lines", () => {}, 600).moments).toEqual([]);
});

test("the pace is the median of the latest believable games, once there are three", () => {
  const game = (seconds, hints = 0) => ({ seconds, minutes: 5, hints });
  expect(paceOf([game(600), game(600), game(5), game(90_000), game(600, 9)])).toBeUndefined();
  expect(paceOf([game(600), game(150), game(2400)])).toBe(2);
  expect(paceOf([...Array(10).fill(game(150)), ...Array(30).fill(game(900))])).toBe(0.5);
});

test("of a long way to a digit, the first step is told and the hardest named", () => {
  const puzzle = "......4......3152...5.2.983..7......6..7..8...92.8.7....6.7..983795.82.4..1.49.75";
  const [moment] = lookBack({ puzzle, log: { start: 0, entries: [[50], [60, 1, 4]] }, lang: "en" }).moments;
  expect(moment.scenes).toHaveLength(2);
  expect(texts(moment)[1]).toMatch(
    new RegExp(`It takes \\d+ steps to the next digit, the hardest of them: ${moment.remedy.name}`),
  );
});
