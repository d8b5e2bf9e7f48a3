/** What a line is to a grid of several lines. Only its neighbours can settle the doubtful cases. */

import type { TextLine } from "../reading.ts";
import { withoutLabel } from "./labels.ts";

/**
 * - `full`: a row, though perhaps one with a fault.
 * - `sparse`: a few digits, which may be a row with spaces for blanks, or a number or a date above the grid.
 * - `hollow`: no digit, which may be an empty row, or a line of the frame or between two grids.
 * - `rule`: a line of the frame.
 */
export type RowKind = "full" | "sparse" | "hollow" | "rule";

/** How many lines of each kind stood between two rows. */
type Gap = Readonly<Record<"rules" | "blanks" | "titles", number>>;

export interface Row extends TextLine {
  kind: RowKind;
  gap: Gap;
}

export const NO_GAP: Gap = { rules: 0, blanks: 0, titles: 0 };

export function widened(gap: Gap, { rules = 0, blanks = 0, titles = 0 }: Partial<Gap>): Gap {
  return { rules: gap.rules + rules, blanks: gap.blanks + blanks, titles: gap.titles + titles };
}

/** How strongly a row is set apart from the one before. */
export function gapWidth({ gap }: Row): number {
  return 2 * gap.rules + 3 * gap.blanks + 100 * gap.titles;
}

/** Signs that part cells and are never one. */
export const SEPARATORS = /[\s|!:,;/\\"'`[\](){}&]+/g;
const NOT_A_CELL = /[^\d._*xo?-]/gi;
const FOREIGN_TO_ROWS = /[^\d\s._*xo?|!:,;/\\"'`[\](){}&+=#<>-]/i;
const BLANK_WORD = /\b(?:null|none|nil|nan?|undefined)\b/gi;
/** No row has both a 0 and dots or dashes, nor slashes in these places, though such a line may have nine signs. */
const DATE_OR_RATING = /^ *(?:\d\d?[./-]\d\d?[./-]20\d\d\b|20\d\d[./-]\d\d?[./-]\d|\d\d?\.\d\/\d\d?\.\d\/\d\d?\.\d *$)/;
/** This may also be a row that has lost a cell. */
const SHORT_DATE = /^ *\d\d?[./-]\d\d?[./-]\d\d *$/;
/** A number between two rules, as a title. */
const BANNER = /^ *[-=*#]{2,} \d+ [-=*#]{2,} *$/;
/** A word, an arrow or a comment behind the cells. Another program may have spoilt a letter of it. */
const REMARK =
  /(?<=[\s|,;])(?:"?(?!(?:null|none|nil|nan?|undefined)\b|[xo]+(?!\p{L}))\p{L}{2}|\p{L}?\ufffd|<[-=]|# ?\p{L}|\/[/*]|\(\p{L})/iu;
/** Signs of footnotes at either end of a line. */
const FOOTNOTES = /^ *[[(]\w\w?[\])] |(?:(?:[[(][\w*]{1,3}[\])]|[†‡¹²³⁴-⁹]\)?) *){1,4}$/g;
/** A line of a closed frame, and whatever stands to the right of it but a further grid. */
const FRAMED = /^( *(?:(?:\|[^|]*){3}\||(?:\|[^|]*){9}\||\+[-=]{3}[-=+]*\+))[^|]{0,16}$/;
/** The commonest rows, which need no closer look: three boxes of three. */
export const PLAIN_ROW = /^[ |]*(?:[\d.] {0,2}[\d.] {0,2}[\d.][ |]*){3}$/;
const LONGEST_ROW = 2000;

/** The line without a remark behind it, and its kind; nothing if it is mere text. */
export function classify(line: string): { text: string; kind: RowKind } | undefined {
  if (line.length > LONGEST_ROW || DATE_OR_RATING.test(line)) return undefined;
  if (PLAIN_ROW.test(line)) return { text: line, kind: "full" };
  if (/^[-+=| ]*[-=]{3}\+[-+=| ]*$/.test(line)) return { text: line, kind: "rule" };
  const text = withoutFootnotes(withoutRemark(line));
  const body = withoutLabel(text).replace(BLANK_WORD, "0");
  const kind = /\d/.test(body) ? kindWithDigits(body, text) : kindWithoutDigits(body, text);
  if (kind) return { text, kind };
  return isSpreadsheetRow(line) ? { text: line, kind: "full" } : undefined;
}

/** Roughly how many cells a row has, before it is known how the grid is written. */
export function widthOf(text: string): number {
  const fields = text.split(/[,;\t]/).length;
  if (fields >= 9) return fields;
  const tokens = tokensOf(text);
  return tokens.length >= 9 ? tokens.length : tokens.join("").length;
}

export function tokensOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

function kindWithDigits(body: string, text: string): RowKind | undefined {
  if (FOREIGN_TO_ROWS.test(body)) return hasLettersAmongCells(body) ? "full" : undefined;
  if (SHORT_DATE.test(body)) return "sparse";
  if (BANNER.test(body) && body.replace(NOT_A_CELL, "").length !== 9) return undefined;
  const isDivided = /\|.*\||(?:[,;\t&].*?){6}/.test(text.slice(0, 200));
  return isDivided || body.replace(NOT_A_CELL, "").length >= 8 ? "full" : "sparse";
}

function kindWithoutDigits(body: string, text: string): RowKind | undefined {
  const signs = body.replace(SEPARATORS, "");
  const isSpaced = /\S\s+\S/.test(body);
  if (/^\.{6,12}$|^(?:[*+#=-]*\.{3}){3}[*+#=-]*$/.test(signs) || (isSpaced && /^(?:\.{9})+$/.test(signs)))
    return "full";
  if (/^([xo?])\1{8}$/i.test(signs)) return "full";
  if (/^([_*-])\1{8}$|^$/.test(signs)) return body === text ? "hollow" : "full";
  if (/^[-=+*#~^._<>]+$/.test(signs) || /^o[-=]{3}[-=o]*$/i.test(signs)) return "rule";
  return /([._-]) ?\1 ?\1/.test(body) && hasLettersAmongCells(body) ? "full" : undefined;
}

/** Whatever else its fields hold, such as #DIV/0!, a title has no two that are single digits. */
export function isSpreadsheetRow(line: string): boolean {
  const fields = line.split(/[,;\t]/);
  return fields.length >= 9 && fields.filter((field) => /^"?\d"?$/.test(field)).length >= 2;
}

/** A slip of the finger, marks on candidates, or a puzzle of 12, 16 or 25 rows. */
function hasLettersAmongCells(body: string): boolean {
  const tokens = tokensOf(body);
  const signs = tokens.join("");
  if ([12, 16, 25].includes(signs.length) && /^[\dA-P.*_-]+$/.test(signs) && !/[A-P]{2} /.test(body)) return true;
  if (tokens.length >= 8) {
    if (signs.replace(/[^a-z]/gi, "").length > tokens.length) return false;
    const namesColumns = tokens.every((token) => /^\**[a-z]\d+\**$/i.test(token) && !token.startsWith("u"));
    return !namesColumns && !/\p{L}{3}/u.test(body) && tokens.filter((token) => /[\d._*?-]/.test(token)).length >= 5;
  }
  const isTitle = /^\s*(?:\p{L}{2}|\p{L}\.? \d+\s*$)/u.test(body);
  return !isTitle && signs.length >= 8 && signs.length <= 10 && (signs.match(NOT_A_CELL)?.length ?? 0) <= 2;
}

/** Forums and spreadsheets have notes to the right of the grid. */
function withoutRemark(line: string): string {
  const start = line.search(REMARK);
  if (start < 0) return line;
  const head = line.slice(0, start);
  const isMarkedCell = /^\p{L}{2}\d+\S*\s+[\d|]/u.test(line.slice(start));
  const endsRow = head.split(/[|,;\t]/).length > (head.includes("|") ? 3 : 9) && /[|,;\t] *$/.test(head.slice(-40));
  return !isMarkedCell && (endsRow || (widthOf(head) >= 9 && !/#\d/.test(head))) ? head : line;
}

/** Without a frame, what is left must be a whole row, since brackets may also hold a cell. */
function withoutFootnotes(line: string): string {
  const rest = line.replace(FOOTNOTES, (signs, at) => (at === 0 ? " ".repeat(signs.length) : ""));
  const isWhole = rest !== line && !/[[(]/.test(rest) && (PLAIN_ROW.test(rest) || tokensOf(rest).length === 9);
  return FRAMED.exec(rest)?.[1] ?? (isWhole ? rest : line);
}
