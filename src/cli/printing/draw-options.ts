import { BOARD_SIZES, BOARDS } from "../../print/draw-board.ts";
import { CANDIDATE_CHOICES } from "../../print/draw-step.ts";
import { anyText, type FlagsOf, flag, integer, oneOf, option } from "../arguments/command.ts";
import { FROM, TIME_LIMIT } from "../arguments/shared-options.ts";
import { techniqueList } from "../arguments/technique-options.ts";
import { OVERWRITE } from "../io/output-names.ts";
import { millimetres } from "./lengths.ts";

export const DRAW_OPTIONS = [
  option("--board <puzzle|solution|position>", oneOf(BOARDS), {
    en: "draw a bare board for each puzzle instead of a step",
    de: "statt eines Schritts zu jedem Rätsel nur das Gitter zeichnen",
  }),
  option("--size <mm>", millimetres(BOARD_SIZES), {
    en: `the side of a bare board (default: ${BOARD_SIZES.usual})`,
    de: `die Seitenlänge dieses Gitters (Standard: ${BOARD_SIZES.usual})`,
  }),
  OVERWRITE,
  option("--step <n>", integer(1), {
    en: "which step of the solution (default: 1)",
    de: "der wievielte Schritt der Lösung (Standard: 1)",
  }),
  option("--technique <a,b>", techniqueList, {
    en: "count only the steps of these techniques or families",
    de: "nur die Schritte dieser Techniken oder Familien zählen",
  }),
  flag("--result", {
    en: "read the JSON of explain, hint or steps instead of a puzzle",
    de: "statt eines Rätsels das JSON von explain, hint oder steps lesen",
  }),
  option("--candidates <all|needed|marked>", oneOf([...CANDIDATE_CHOICES, "marked"]), {
    en: "all (default), those that a step needs, or the pencil marks of a bare board",
    de: "alle (Standard), die für einen Schritt nötigen oder bei --board nur die Notizen",
  }),
  flag("--caption", { en: "write the reasoning under it", de: "die Begründung darunterschreiben" }),
  option("-o, --output <file>", anyText, {
    en: "an .svg or .png file; with --board also .pdf, and {n} for the number or {name} for the puzzle's name (default: standard output)",
    de: "eine .svg- oder .png-Datei; bei --board auch .pdf, und {n} für die Nummer oder {name} für den Namen des Rätsels (Standard: die Standardausgabe)",
  }),
  TIME_LIMIT,
  FROM,
];

export type DrawFlags = FlagsOf<typeof DRAW_OPTIONS>;
