import { cellOf } from "../../../core/constraints.ts";
import { toCandidate, toGrid } from "../../../core/grid.ts";
import type { PuzzleState } from "../../../core/input.ts";
import type { Language } from "../../../core/language.ts";
import type { Picture } from "../../../core/picture.ts";
import type { Conclusion } from "../../../core/position.ts";
import { type Scene, sceneOf } from "../../../lesson/scene.ts";
import { tellVerdict } from "../../../lesson/verdict.ts";
import { solve } from "../../../search/index.ts";
import { coach } from "../../../solving/hint.ts";
import type { Faults } from "../../game/reading.ts";

export type Advice = { scenes: Scene[] } & (
  | { status: "hint"; conclusion: Conclusion }
  | { status: "mistake"; faults: Faults }
  | { status: "other" }
);

/** Filled cells that can belong to the pattern itself, as in an avoidable rectangle. */
const MOST_IN_A_PATTERN = 3;

export function advise({ state, lang }: { state: PuzzleState; lang: Language }): Advice {
  const { result, scenes } = coach(state, { lang, details: true });
  switch (result.status) {
    case "hint": {
      const placements = result.steps.flatMap((step) => step.placements).map(toCandidate);
      const eliminations = result.steps.flatMap((step) => step.eliminations).map(toCandidate);
      return { status: "hint", scenes: scenes.map(withoutGroundwork), conclusion: { placements, eliminations } };
    }
    case "mistake": {
      const solved = solve(state);
      if (solved.status !== "unique") throw new TypeError("Only a proper puzzle has mistakes.");
      const wrongNotes = result.wrongMarks.map((place) => cellOf(toCandidate({ ...place, digit: 1 })));
      return { status: "mistake", scenes, faults: { solution: toGrid(solved.solution), wrongNotes } };
    }
    case "solved":
    case "stuck":
      return { status: "other", scenes };
    case "unreadable":
      throw new TypeError(result.message);
    default:
      return {
        status: "other",
        scenes: [sceneOf(1, { en: "No hint", de: "Kein Hinweis" }, tellVerdict(result), {}, lang)],
      };
  }
}

/** Where all candidates are shown, marking each digit that shaped them would bury the pattern. */
function withoutGroundwork(scene: Scene): Scene {
  const { marks, picture } = scene;
  const isGroundwork = ({ cell, role }: Picture["cells"][number]): boolean => role === "other" && marks?.[cell] === 0;
  if (picture.rays.length > 0 || picture.cells.filter(isGroundwork).length <= MOST_IN_A_PATTERN) return scene;
  return { ...scene, picture: { ...picture, cells: picture.cells.filter((mark) => !isGroundwork(mark)) } };
}
