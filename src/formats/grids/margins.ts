/** Drops the lines of a run that look like rows and are none. Each kind has its own finder, and they take turns. */

import { splitAt } from "../lists.ts";
import { foreignLinesOf } from "./foreign.ts";
import { countsColumns } from "./labels.ts";
import { layoutsOfNine, unclearEdge } from "./nine.ts";
import { gapWidth, NO_GAP, type Row, widened } from "./row.ts";

/** If `settled`, a doubtful edge is the grid's. */
export function withoutMargins(run: readonly Row[], settled: boolean): Row[] {
  const showsBlanks = countOf(run, "full") > countOf(run, "sparse") && run.some(({ text }) => /[^\d ]|0/.test(text));
  const sample = run.filter((row) => row.kind !== "hollow").slice(0, 30);
  let rows = without(run, foreignLinesOf(run));
  rows = without(rows, paragraphsOf(rows).flatMap(columnNumbersOf));
  const mayHaveTitles = (paragraph: Row[]) => showsBlanks || countOf(paragraph, "full") >= 9;
  rows = without(rows, paragraphsOf(rows).filter(mayHaveTitles).flatMap(titlesOf));
  return without(
    rows,
    wholeParagraphsOf(rows).flatMap((paragraph) => hollowMarginsOf(paragraph, sample, settled)),
  );
}

function paragraphsOf(rows: readonly Row[]): Row[][] {
  return splitAt(rows, ({ gap }) => gap.blanks + gap.titles > 0);
}

/** Joins the parts of a grid that a comment or a blank line has cut, so that no margin stands in for the rows beyond the cut. */
export function wholeParagraphsOf(run: readonly Row[]): Row[][] {
  const solidsOf = (rows: readonly Row[]) => rows.length - countOf(rows, "hollow");
  const whole: Row[][] = [];
  for (const paragraph of paragraphsOf(run)) {
    const [before, own] = [solidsOf(whole.at(-1) ?? []), solidsOf(paragraph)];
    if (before > 0 && own > 0 && before + own <= 9 && paragraph[0].gap.titles === 0) whole.at(-1)?.push(...paragraph);
    else whole.push(paragraph);
  }
  return whole;
}

/** Each line that is dropped becomes part of the gap before the next row. */
function without(run: readonly Row[], margins: Iterable<Row>): Row[] {
  const dropped = new Set(margins);
  let gap = NO_GAP;
  return run.flatMap((row) => {
    const kept = { ...row, gap: widened(gap, row.gap) };
    gap = dropped.has(row) ? widened(kept.gap, row.kind === "hollow" ? { rules: 1 } : { titles: 1 }) : NO_GAP;
    return dropped.has(row) ? [] : [kept];
  });
}

function countOf(rows: readonly Row[], kind: Row["kind"]): number {
  return rows.filter((row) => row.kind === kind).length;
}

/** The numbers of the columns, above a grid, below it, or both. */
function columnNumbersOf(paragraph: readonly Row[]): Row[] {
  const [first, ...below] = paragraph;
  if (!countsColumns(first.text)) return below.length === 9 && countsColumns(below[8].text) ? [below[8]] : [];
  const footer = below.length > 9 && below[below.length - 1].text === first.text ? below.splice(-1) : [];
  if (below.length === 0) return /^\s/.test(first.text) ? [first] : [];
  const fillsGrid = below.length === 9 || (below.length > 9 && below.length - countOf(below, "hollow") <= 9);
  const indentOf = ({ text }: Row) => text.search(/[^ ]/);
  const barsOf = ({ text }: Row) => text.split("|").length;
  const standsApart =
    below.every((row) => indentOf(row) < indentOf(first)) ||
    below.every((row) => barsOf(row) !== barsOf(first)) ||
    isHeader(paragraph);
  return fillsGrid || standsApart ? [first, ...footer] : [];
}

/** A short number or a date between whole grids is a title. Inside a grid it is a faulty row, unless it counts on. */
function titlesOf(rows: readonly Row[]): Row[] {
  let [lines, solidLines, nextNumber] = [0, 0, Number.NaN];
  return rows.filter(({ kind, text }) => {
    const isTitle = kind === "sparse" && (lines % 9 === 0 || solidLines % 9 === 0 || Number(text) === nextNumber);
    if (isTitle) [lines, solidLines, nextNumber] = [0, 0, Number(text) + 1];
    else [lines, solidLines] = [lines + 1, solidLines + Number(kind !== "hollow")];
    return isTitle;
  });
}

/** The lines without digits that are no empty rows. `sample` stands in where a paragraph has no digit at all. */
function hollowMarginsOf(paragraph: readonly Row[], sample: readonly Row[], settled: boolean): Row[] {
  const hollow = paragraph.filter((row) => row.kind === "hollow");
  const solid = paragraph.filter((row) => row.kind !== "hollow");
  const isSpacedOut = solid.length === 9 && hollow.filter((row) => row !== paragraph[0]).length > 1;
  if (hollow.length === 0 || isSpacedOut) return hollow;
  if (sample.length === 0) return hollow.length === 9 && hollow.every(({ text }) => /[^\s-]/.test(text)) ? [] : hollow;
  const written = (solid.length > 0 ? solid.slice(0, 30) : sample).map(({ text }) => text).join("\n");
  const possible = paragraph.filter((row) => row.kind !== "hollow" || hasBlanksOf(row.text, written));
  if (solid.length === 0 && possible.length !== 3 && (possible.length !== 9 || !/\S/.test(possible[0].text)))
    return hollow;
  if (!settled && possible.length === 9 && possible[0].kind === "hollow" && isHeader(possible))
    throw unclearEdge(possible[0].number);
  const kept = new Set(possible.length <= 9 ? possible : rowsOfLayout(possible, settled));
  return hollow.filter((row) => !kept.has(row));
}

/** Whether a line without digits has the same empty cells as the rows that are written around it. */
function hasBlanksOf(hollow: string, rows: string): boolean {
  const sign = /[_*-]/.exec(hollow)?.[0];
  if (sign) return rows.includes(sign) && !/[.0]/.test(rows);
  const divider = /[|,;\t&]/.exec(hollow)?.[0];
  if (divider && divider !== "|") return rows.includes(divider) && /(?:^|[,;\t&])[ "'\\]*(?:[,;\t&]|$)/m.test(rows);
  const showsBlanks = /[0._*xo?-]/i.test(rows.replace(/\*\*|\d\.(?= )|row/gi, ""));
  return !showsBlanks && rows.includes("|") === (divider === "|") && (divider === "|" || !/[,;\t]/.test(rows));
}

function rowsOfLayout(rows: readonly Row[], settled: boolean): readonly Row[] {
  // An empty row must not make way for a doubled one.
  if (rows.some(({ kind, text }, index) => kind !== "hollow" && text === rows[index + 1]?.text)) return rows;
  const first = rows[0].kind === "hollow" && isHeader(rows) ? 1 : 0;
  const layouts = layoutsOfNine(rows.slice(first).map((row) => row.kind !== "hollow"));
  if (layouts.length > 1 && !settled) throw unclearEdge(rows[0].number);
  return layouts[0]?.map((index) => rows[first + index]) ?? rows;
}

/** Whether a rule sets the first line apart, as in Markdown, though none parts the lines below it. */
function isHeader(rows: readonly Row[]): boolean {
  return rows.length > 2 && rows[1].gap.rules > 0 && gapWidth(rows[2]) === 0;
}
