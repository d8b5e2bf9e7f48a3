import { expect, test } from "vitest";
import { setExercise } from "../../src/coach/exercise/exercise.ts";
import { TECHNIQUES } from "../../src/core/catalogue.ts";
import { figuresOf } from "../../src/web/board/figures.ts";
import { portions } from "../../src/web/play/hint/pages.ts";
import { viewOfGrids } from "../../src/web/play/view.ts";

test.each(TECHNIQUES)("%s has an exercise whose hints can be drawn", (technique) => {
  const { goal, hints } = setExercise({ technique, seed: "test", lang: "de" });
  for (const { picture } of hints) {
    const { marked, marks } = figuresOf(viewOfGrids(goal.state.puzzle, goal.state.progress), picture);
    expect(marked).toHaveLength(picture.candidates.length);
    expect(marks.map(({ path }) => path).join()).not.toMatch(/NaN/);
  }
});

test("a long text is cut between sentences only", () => {
  const sentences = [["One is here."], ["Two too."], ["Three: first; second; the third of all."]];
  expect(portions(sentences, 22)).toEqual([sentences.slice(0, 2), [sentences[2]]]);
});
