/** A path as it is printed: numbered parts, of which some need a picture. */

import { pathScenes } from "../../coach/path.ts";
import { FAMILY_OF } from "../../core/catalogue.ts";
import type { PuzzleState } from "../../core/input.ts";
import { teachPath } from "../../explain/explain.ts";
import { foldedDraft, numbersOf, sectionsOf } from "../../explain/short/outline.ts";
import { draftOf } from "../../explain/teach.ts";
import { type Scene, sceneOf } from "../../wording/scene.ts";
import { type Book, watched } from "../book.ts";
import type { StepsMethod } from "../options.ts";

export interface ToldPath {
  intro?: string;
  /** Writing a digit needs no picture, since the reader has the grid at hand. */
  parts: { number: string; scene: Scene; needsPicture: boolean }[];
  /** Why the path ends before the puzzle does. */
  closing?: string;
}

/** `tick` is called while the search goes on. */
export function tellPath(
  start: PuzzleState,
  method: StepsMethod,
  { lang, details }: Book,
  tick = (): void => {},
): ToldPath {
  const { shouldStop } = watched(tick);
  if (method === "short") {
    const { result, lessons } = teachPath(start, { lang, short: true, shouldStop });
    const parts = sectionsOf(lessons).map((section) => {
      const draft = section.isKey ? draftOf(section.lessons[0], details) : foldedDraft(section, { listsAll: true });
      return { number: numbersOf(section), scene: sceneOf(draft, lang), needsPicture: section.isKey };
    });
    return { intro: "summary" in result ? result.summary : undefined, parts };
  }
  const { result, scenes } = pathScenes(start, { lang, details, method, shouldStop });
  const parts = ("steps" in result ? result.steps : []).map(({ technique }, index) => ({
    number: String(index + 1),
    scene: scenes[index],
    needsPicture: FAMILY_OF[technique] !== "single",
  }));
  return { parts, closing: "message" in result ? result.message : undefined };
}
