/** Rows whose cells each have a field of their own, so that an empty field is an empty cell: CSV and ruled tables. */

import { range } from "../../core/bits.ts";
import { mostCommon } from "../cells.ts";
import { splitFields } from "../csv.ts";
import { Refusal, type TextLine } from "../reading.ts";
import { wrongRowLength } from "../refusals.ts";
import { layoutsOfNine, unclearEdge } from "./nine.ts";

export function delimiterOf(rows: readonly TextLine[]): string | undefined {
  return ["\t", ";", ",", "&", "|"].find((delimiter) => {
    const counts = rows.map(({ text }) => text.split(delimiter).length - 1);
    return Math.max(...counts) >= 7 && counts.filter((count) => count > 0).length >= 5;
  });
}

/** Nine fields a row, or a multiple if grids stand side by side. Margins and gaps between boxes are dropped. */
export function fieldsOf(rows: readonly TextLine[], delimiter: string): string[][] {
  const table = padded(
    withoutBorder(rows, delimiter).map((text) => splitFields(text, delimiter).map(bare)),
    delimiter,
  );
  const width = mostCommon(table.map((fields) => fields.length));
  const odd = table.findIndex((fields) => fields.length !== width);
  if (odd >= 0 && width === 9) throw wrongRowLength(odd, table[odd].length, rows[odd].number);
  if (odd >= 0) throw unequalRows(odd, table[odd].length, width, rows[odd].number);
  if (width === 9) return table;
  const layouts = layoutsOfNine(range(width).map((column) => table.some((fields) => fields[column] !== "")));
  if (layouts.length === 0) throw wrongRowLength(0, width, rows[0].number);
  if (layouts.length > 1) throw unclearEdge();
  return table.map((fields) => layouts[0].map((column) => fields[column]));
}

function bare(field: string): string {
  return field.replace(/[\s"'[\](){}\\]/g, "").replace(/^(\*\*|__|`)(.+)\1$/, "$2");
}

/** The bars of an outer frame part nothing, and neither does a comma behind a closing bracket. */
function withoutBorder(rows: readonly TextLine[], delimiter: string): string[] {
  const texts = rows.map(({ text }) => text.replace(/([\]})]) ?, *$/, "$1"));
  const framed = texts.every((text) => text.trim().startsWith("|") && text.trim().endsWith("|"));
  if (delimiter !== "|" || !framed || texts[0].split("|").length === 9) return texts;
  return texts.map((text) => text.trim().slice(1, -1));
}

/** Some programs leave out the empty fields that end a row, and a paste loses the tabs that end its last line. */
function padded(table: string[][], delimiter: string): string[][] {
  const width = Math.max(...table.map((fields) => fields.length));
  const short = table.filter((fields) => fields.length < width);
  const endsFilled = (fields: string[]) => fields.at(-1) !== "";
  const trimmed =
    short.length > 1 && delimiter !== "|" && table.every(endsFilled) && table.some((row) => row.includes(""));
  const lastTrimmed = delimiter === "\t" && short.length === 1 && short[0] === table[8] && endsFilled(table[8]);
  if (!trimmed && !(lastTrimmed && table.some((row) => row.includes("")))) return table;
  return table.map((fields) => range(width).map((column) => fields[column] ?? ""));
}

function unequalRows(row: number, count: number, usual: number, line: number): Refusal {
  return new Refusal(
    {
      en: `The rows of this table differ in their number of fields: row ${row + 1} has ${count}, and most have ${usual}.`,
      de: `Die Zeilen dieser Tabelle haben verschieden viele Felder: Zeile ${row + 1} hat ${count}, die meisten haben ${usual}.`,
    },
    line,
  );
}
