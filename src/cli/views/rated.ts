/** What `rate` is asked for, and what its views show. */

import type { Unreadable } from "../../core/input.ts";
import type { TechniquesNeeded } from "../../explain/techniques-needed.ts";
import type { LevelRating, Rating } from "../../rating/index.ts";
import type { ImproperResult, StoppedVerdict } from "../../solver/index.ts";

/** The flags that choose the columns. */
export interface RateFlags {
  levelOnly?: boolean;
  techniques?: boolean;
}

export type Rated = (Rating | LevelRating) & Partial<Pick<TechniquesNeeded, "techniques">>;

export type RateResult = Rated | ImproperResult | StoppedVerdict | Unreadable;
