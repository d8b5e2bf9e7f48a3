/** The options of `print`, in the order of its help. */

import { HIGHEST_FIRST_NUMBER, PER_PAGE, SOLUTIONS_PER_PAGE, STEPS_METHODS } from "../../print/options.ts";
import { anyText, commaSeparated, flag, integer, oneOf, option } from "../arguments/command.ts";
import { BOOK_OPTIONS } from "./book-options.ts";

export const BOOKLET_OPTIONS = [
  option("-o, --output <file>", anyText, {
    en: "a .pdf or .svg file, or - for a PDF on standard output",
    de: "eine .pdf- oder .svg-Datei, oder - für ein PDF auf der Standardausgabe",
  }),
  option("--title <text>", anyText, { en: "the title at the head of the pages", de: "der Titel im Kopf der Seiten" }),
  option("--paper <size>", anyText, {
    en: "a4 (default), a5, letter, or a size such as 6x9in or 148x210mm",
    de: "a4 (Standard), a5, letter oder ein Maß wie 6x9in oder 148x210mm",
  }),
  option("--per-page <1|2|4|6>", oneOf(PER_PAGE), {
    en: "puzzles on a page (default: 2, in large print 1)",
    de: "Rätsel pro Seite (Standard: 2, im Großdruck 1)",
  }),
  flag("--large-print", {
    en: "bigger digits and labels, heavier lines",
    de: "Großdruck: größere Schrift, kräftigere Linien",
  }),
  flag("--notes", { en: "leave a margin for notes", de: "einen Rand für Notizen lassen" }),
  option("--labels <a,b>", commaSeparated, {
    en: "above a puzzle: level, minutes, name, or none (default: level,minutes; in a book level)",
    de: "über dem Rätsel: level, minutes, name oder none (Standard: level,minutes; im Buch level)",
  }),
  option("--qr <address>", anyText, {
    en: "a code beside each puzzle that opens it in the app at this address",
    de: "neben jedem Rätsel ein Code, der es in der App unter dieser Adresse öffnet",
  }),
  flag("--solutions", { en: "add the solutions at the end", de: "die Lösungen am Ende anfügen" }),
  flag("--solutions-only", { en: "print the solutions alone", de: "nur die Lösungen drucken" }),
  option("--solutions-per-page <n>", oneOf(SOLUTIONS_PER_PAGE), {
    en: "1, 2, 4, 6, 9 or 12 (default: as many as stay easy to read)",
    de: "1, 2, 4, 6, 9 oder 12 (Standard: so viele, wie gut lesbar bleiben)",
  }),
  flag("--cover", { en: "add a title page and the rules", de: "ein Titelblatt und die Regeln voranstellen" }),
  flag("--hints", {
    en: "add a nudge for each place where a puzzle's singles run out",
    de: "einen Hinweis für jede Stelle anfügen, an der es mit einfachen Schritten nicht weitergeht",
  }),
  flag("--name-line", {
    en: "a line for name and date, for a class",
    de: "eine Zeile für Name und Datum, für eine Klasse",
  }),
  ...BOOK_OPTIONS,
  flag("--calendar", {
    en: "a page a day, with yesterday's solution under today's puzzle",
    de: "ein Kalender: eine Seite pro Tag, unter dem Rätsel die Lösung vom Vortag",
  }),
  flag("--worksheet", {
    en: "set positions under a statement of their technique",
    de: "ein Arbeitsblatt: Stellungen unter der Erklärung ihrer Technik",
  }),
  option("--steps <paper|short|full>", oneOf(STEPS_METHODS), {
    en: "print a whole solution: by the paper method, the short path or the simplest steps",
    de: "einen ganzen Lösungsweg drucken: die Papiermethode, den kurzen Weg oder die einfachsten Schritte",
  }),
  flag("--details", {
    en: "tell nets and long chains whole (default)",
    de: "Netze und lange Ketten vollständig erklären (Standard)",
  }),
  flag("--no-details", { en: "only sum them up", de: "sie nur zusammenfassen" }),
  option("--first-number <n>", integer(1, HIGHEST_FIRST_NUMBER), {
    en: "the number of the first puzzle (default: 1)",
    de: "die Nummer des ersten Rätsels (Standard: 1)",
  }),
  flag("--split", {
    en: "one file a page: NAME-1.svg, NAME-2.svg, …",
    de: "eine Datei pro Seite: NAME-1.svg, NAME-2.svg, …",
  }),
];
