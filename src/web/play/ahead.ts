/** What a game works out while the player looks, so that even a slow phone shows it at once. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Level } from "../../core/index.ts";
import { type WorkAhead, workAhead } from "../engine/ahead.ts";
import { language } from "../messages/index.ts";
import { methodFor } from "../solution/method.ts";
import type { Game } from "./game.ts";
import type { Coaching } from "./hint/coaching.ts";
import { storeLevel } from "./level.ts";
import { puzzleOf } from "./reading.ts";

/** After a move the next may follow at once, and would void the hint. */
const THINKING_MILLISECONDS = 1000;

export function useHintAhead(coaching: Coaching, isWanted: boolean): void {
  const question = coaching.question();
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isWanted) return;
    let work: WorkAhead<unknown> | undefined;
    const begin = (): void => {
      work = workAhead("hint", question);
    };
    const timer = isFirst.current ? void begin() : setTimeout(begin, THINKING_MILLISECONDS);
    isFirst.current = false;
    return () => {
      clearTimeout(timer);
      // An open hint has taken the work over, unless the player has asked something else.
      if (!coaching.isOpen) work?.drop();
    };
  }, [coaching, isWanted, JSON.stringify(question)]);
}

/** The title and the menu tell the level, and do without it until it is there. */
export function useLevelAhead(id: string, { puzzle, minutes }: Game): void {
  useLayoutEffect(() => {
    if (minutes !== undefined) return;
    workAhead("estimate", puzzle).output.then((estimate) => storeLevel(id, estimate), console.error);
  }, [id]);
}

/** While the player reads the menu. The work outlasts this screen, for that of the solution to take over. */
export function useSolutionAhead(game: Game, isMenuOpen: boolean): void {
  const menu = useRef<{ isOpen: boolean; work?: WorkAhead<unknown> }>({ isOpen: false }).current;
  useLayoutEffect(() => {
    menu.isOpen = isMenuOpen;
    if (!isMenuOpen) return menu.work?.drop();
    const begin = (level?: Level): void => {
      if (menu.isOpen)
        menu.work = workAhead("path", { ...puzzleOf(game), method: methodFor(level), lang: language.value });
    };
    // Whatever fails here fails again on the solution's screen, which says so.
    import("../solution/screen.tsx").catch(() => {});
    if (game.level) begin(game.level);
    else workAhead("estimate", game.puzzle).output.then((estimate) => begin(estimate?.level), console.error);
  }, [isMenuOpen]);
}
