/** A hint as a game needs it: the pages to show, and what to do to the board at the end. */

import type { Cell } from "../../core/geometry.ts";
import { type Grid, toCandidate, toCell } from "../../core/grid.ts";
import type { PuzzleState } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import type { Conclusion } from "../../core/position.ts";
import type { Step } from "../../core/step.ts";
import { openProper } from "../../explain/start.ts";
import { type Scene, sceneOf } from "../../wording/scene.ts";
import { withFirstNameSpeltOut } from "../../wording/sentence.ts";
import { wordVerdict } from "../../wording/verdict.ts";
import { draftHint } from "./hint.ts";
import type { Player } from "./plan.ts";

export interface FoundMistakes {
  solution: Grid;
  /** The cells whose true digit is struck. */
  wrongNotes: readonly Cell[];
}

export type GameHint = { scenes: Scene[] } & (
  | { status: "hint" | "strike"; conclusion: Conclusion }
  | { status: "mistake"; mistakes: FoundMistakes }
  | { status: "other" }
);

/** A longer hint comes one step at a time, each of which leaves its result in the notes. */
const MOST_STEPS_AT_ONCE = 3;

interface GameQuestion extends Player {
  state: PuzzleState;
  lang: Language;
}

export function hintInGame({ state, lang, ...player }: GameQuestion): GameHint {
  const { result, drafts } = draftHint(state, { lang, details: true }, { ...player, mostSteps: MOST_STEPS_AT_ONCE });
  const scenes = withFirstNameSpeltOut(
    drafts.map((draft) => sceneOf(draft, lang)),
    lang,
  );
  switch (result.status) {
    case "hint":
      return concluding(conclusionOf(result.steps), scenes);
    case "mistake":
      return { status: "mistake", scenes, mistakes: mistakesIn(state, result.wrongMarks.map(toCell)) };
    case "solved":
    case "stuck":
      return { status: "other", scenes };
    case "unreadable":
      throw new TypeError(result.message);
    default: {
      const title = { en: "No hint", de: "Kein Hinweis" };
      return { status: "other", scenes: [sceneOf({ stage: 1, title, text: wordVerdict(result, true) }, lang)] };
    }
  }
}

function mistakesIn(state: PuzzleState, wrongNotes: Cell[]): FoundMistakes {
  const sheet = openProper(state, "en");
  if ("status" in sheet) throw new TypeError("Only a proper puzzle has mistakes.");
  return { solution: sheet.solution, wrongNotes };
}

export function conclusionOf(steps: readonly Step[]): Conclusion {
  return {
    placements: steps.flatMap((step) => step.placements).map(toCandidate),
    eliminations: steps.flatMap((step) => step.eliminations).map(toCandidate),
  };
}

export function concluding(conclusion: Conclusion, scenes: Scene[]): GameHint {
  if (conclusion.placements.length > 0) return { status: "hint", scenes, conclusion };
  return conclusion.eliminations.length > 0 ? { status: "strike", scenes, conclusion } : { status: "other", scenes };
}
