import type { Translated } from "../core/language.ts";
import type { Picture } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import type { DetailDraft } from "./scene.ts";
import type { Wording } from "./wording.ts";

export interface Telling {
  /** The reasoning. What to strike or write is added after it, but for singles, which say that themselves. */
  text: Wording;
  /** Where the name depends on the instance, as for a row or a column. */
  name?: Translated;
  /** What to suppose first, for a reader who is to find the rest. */
  start?: Wording;
  /** Eureka notation. */
  notation?: string;
  /** The whole argument, where `text` only sums it up. It can be long, so it is made on demand. */
  details?: () => DetailDraft[];
}

/** How a technique is told and drawn, from what its finder found and in the position before the step. */
export interface Teaching<Found extends Deduction = Deduction> {
  name: Translated;
  /** The idea in a sentence or two, for the catalogue and the guide. */
  summary: Translated;
  tell(found: Found, position: Position): Telling;
  paint(found: Found, position: Position): Picture;
}

/** The lessons for some finders. Each is handed just what its finder yields, typed pattern included. */
export type TeachingsFor<Finders> = {
  [Name in keyof Finders]: Finders[Name] extends (...search: never[]) => Iterable<infer Found extends Deduction>
    ? Omit<Teaching<Found>, "tell" | "paint"> & {
        tell: (found: Found, position: Position) => Telling;
        paint: (found: Found, position: Position) => Picture;
      }
    : never;
};
