import type { Language, Translated } from "../core/language.ts";
import type { Picture } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";

export interface Telling {
  text: Translated;
  /** Where the name depends on the instance, as for a row or a column. */
  name?: Translated;
  /** Eureka notation. */
  notation?: string;
  /** The whole argument, where `text` only sums it up. It can be long, so it is made on demand. */
  details?: (lang: Language) => string[];
}

/** How a technique is told and drawn. Both read the proof, in the position before the step. */
export interface Teaching {
  name: Translated;
  /** The idea in a sentence or two, for the catalogue and the guide. */
  summary: Translated;
  tell(deduction: Deduction, position: Position): Telling;
  paint(deduction: Deduction, position: Position): Picture;
}
