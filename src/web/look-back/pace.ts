import { computed } from "@preact/signals";
import { paceOf } from "../../coach/internal.ts";
import { countFilled, toGrid } from "../../core/index.ts";
import { describeTime, isExtrapolated } from "../../rating/index.ts";
import { language } from "../messages/index.ts";
import type { Game } from "../play/game.ts";
import { isSolvedGame } from "../play/reading.ts";
import { deletedGames, games } from "../storage/index.ts";

/** The factor that turns an ordinary player's minutes into this one's, once a few games are solved. */
export const pace = computed(() =>
  paceOf(
    [...games.records, ...deletedGames.records]
      .filter(isWholeGame)
      .sort((a, b) => b.touched - a.touched)
      .map((game) => ({ seconds: game.seconds, minutes: game.minutes ?? 0, hints: hintsOf(game) })),
  ),
);

/** Solved here from its givens, of which it has a number that the minutes were fitted to. */
export function isWholeGame(game: Game): boolean {
  const wasBegunElsewhere = game.moves[0]?.filter(([, digit]) => digit !== 0).length > 1;
  const isUsual = !isExtrapolated("easy", countFilled(toGrid(game.puzzle)));
  return isUsual && !wasBegunElsewhere && isSolvedGame(game);
}

export function hintsOf({ log }: Game): number {
  return log?.entries.filter((entry) => entry.length === 1).length ?? 0;
}

/** How long an ordinary player takes for the game, or one who is slower by `factor`. Nothing until it is rated. */
export function expectedTime({ puzzle, level, minutes }: Game, factor = 1): string | undefined {
  if (!level || minutes === undefined) return undefined;
  const extrapolated = isExtrapolated(level, countFilled(toGrid(puzzle)));
  return describeTime({ minutes: minutes * factor, extrapolated }, { lang: language.value });
}
