/** How a player's times compare with those of an ordinary player. */

import { median } from "./moments.ts";

interface SolvedGame {
  seconds: number;
  /** What an ordinary player takes for its puzzle. */
  minutes: number;
  hints: number;
}

const FEWEST_GAMES = 3;
/** A learner gets quicker, so old games drop out. */
const MOST_GAMES = 10;
const MOST_HINTS = 3;
/** A game far quicker than this was copied in, and one far slower was left running. */
const BELIEVABLE = { min: 0.1, max: 10 };

/** The factor for a puzzle's minutes, from whole games with the latest first. Nothing until there are a few. */
export function paceOf(games: readonly SolvedGame[]): number | undefined {
  const ratios = games
    .filter(({ hints }) => hints <= MOST_HINTS)
    .map(({ seconds, minutes }) => seconds / 60 / minutes)
    .filter((ratio) => ratio >= BELIEVABLE.min && ratio <= BELIEVABLE.max)
    .slice(0, MOST_GAMES);
  return ratios.length < FEWEST_GAMES ? undefined : median(ratios);
}
