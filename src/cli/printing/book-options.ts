/** The options of `print` that make a book of a booklet, in the order of its help. */

import { GUTTERS, WRAP_COLORS } from "../../print/options.ts";
import { anyText, flag, oneOf, option } from "../arguments/command.ts";
import { millimetres } from "./lengths.ts";

export const BOOK_OPTIONS = [
  flag("--sections", {
    en: "a book: a chapter for each level, and a table of contents",
    de: "ein Buch: ein Kapitel pro Stufe und ein Inhaltsverzeichnis",
  }),
  flag("--no-techniques", {
    en: "leave out the pages that explain each chapter's techniques",
    de: "die Seiten weglassen, die vor jedem Kapitel seine Techniken erklären",
  }),
  option("--gutter <mm>", millimetres(GUTTERS), {
    en: "the inner margin, mirrored on facing pages (default: by the number of pages)",
    de: "der Innenrand am Bund, auf linken Seiten gespiegelt (Standard: je nach Seitenzahl)",
  }),
  option("--subtitle <text>", anyText, { en: "for the title page", de: "der Untertitel für das Titelblatt" }),
  option("--author <name>", anyText, {
    en: "for the title page and the copyright page",
    de: "der Name für das Titelblatt und das Impressum",
  }),
  option("--isbn <number>", anyText, { en: "for the copyright page", de: "die ISBN für das Impressum" }),
  option("--imprint <file>", anyText, {
    en: "a text file with more for the copyright page, such as year and address",
    de: "eine Textdatei mit Weiterem für das Impressum, etwa Jahr und Anschrift",
  }),
  option("--introduction <file>", anyText, {
    en: "a text file to set before the puzzles",
    de: "eine Textdatei als Vorwort",
  }),
  option("--wrap <file>", anyText, {
    en: "also write the cover as a .pdf file: back, spine and front",
    de: "auch den Umschlag als .pdf-Datei schreiben: Rückseite, Rücken und Vorderseite",
  }),
  option("--blurb <file>", anyText, {
    en: "a text file for the back of the cover",
    de: "eine Textdatei als Klappentext auf der Rückseite",
  }),
  option("--page-thickness <size>", anyText, {
    en: "what a page adds to the spine: white (default), cream, or such as 0.06mm",
    de: "was eine Seite zum Rücken beiträgt: white (Standard), cream oder etwa 0,06mm",
  }),
  option("--wrap-color <name>", oneOf(WRAP_COLORS), {
    en: `${WRAP_COLORS.join(", ")} (default: blue)`,
    de: `${WRAP_COLORS.join(", ")} (Standard: blue)`,
  }),
];
