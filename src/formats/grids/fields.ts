/** Rows whose cells each have a field of their own, so that an empty field is an empty cell: CSV and ruled tables. */

import { range } from "../../core/bits.ts";
import { wrongRowLength } from "../faults.ts";
import { mostCommon } from "../lists.ts";
import { ReadFault, type TextLine } from "../reading.ts";
import { splitFields } from "../records/csv.ts";
import { layoutsOfNine, unclearEdge } from "./nine.ts";

export function delimiterOf(rows: readonly TextLine[]): string | undefined {
  return ["\t", ";", ",", "&", "|"].find((delimiter) => {
    const counts = rows.map(({ text }) => text.split(delimiter).length - 1);
    return Math.max(...counts) >= 7 && counts.filter((count) => count > 0).length >= 5;
  });
}

/**
 * Nine fields a row, or a multiple if grids stand side by side. Margins and gaps between boxes are dropped.
 * If `settled`, what is doubtful is read from the top left.
 */
export function fieldsOf(rows: readonly TextLine[], delimiter: string, settled: boolean): string[][] {
  const written = withoutBorder(rows, delimiter).map((text) => splitFields(text, delimiter).map(bare));
  const mayBeTrimmed = delimiter === "\t" && endsInDigitsWhereShort(written);
  const table = (delimiter !== "|" && isTrimmed(written)) || (mayBeTrimmed && settled) ? padded(written) : written;
  const width = mostCommon(table.map((fields) => fields.length));
  const odd = table.findIndex((fields) => fields.length !== width);
  if (odd >= 0 && mayBeTrimmed) throw shortRow(odd, rows[odd].number);
  if (odd >= 0 && width === 9) throw wrongRowLength(odd, table[odd].length, rows[odd].number);
  if (odd >= 0) throw unequalRows(odd, table[odd].length, width, rows[odd].number);
  const grids = width === 9 ? table : withoutEmptyColumns(table, settled);
  if (!grids) throw wrongRowLength(0, width, rows[0].number);
  return grids;
}

function withoutEmptyColumns(table: string[][], settled: boolean): string[][] | undefined {
  const [first, second] = layoutsOfNine(table[0].map((_, column) => table.some((fields) => fields[column] !== "")));
  if (second && !settled) throw unclearEdge();
  return first && table.map((fields) => first.map((column) => fields[column]));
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

/** Some programs leave out the empty fields that end a row. Unless all rows show that, a short one may be damaged. */
function isTrimmed(table: readonly string[][]): boolean {
  const width = Math.max(...table.map((fields) => fields.length));
  const short = table.filter((fields) => fields.length < width);
  return short.length > 1 && table.every((fields) => fields.at(-1) !== "") && table.flat().includes("");
}

function endsInDigitsWhereShort(table: readonly string[][]): boolean {
  const fits = (fields: string[]) => fields.length === 9 || (fields.length < 9 && fields.at(-1) !== "");
  return table.every(fits) && table.flat().includes("");
}

function padded(table: readonly string[][]): string[][] {
  const width = Math.max(...table.map((fields) => fields.length));
  return table.map((fields) => range(width).map((column) => fields[column] ?? ""));
}

function shortRow(row: number, line: number): ReadFault {
  return new ReadFault(
    {
      en: `Row ${row + 1} of this grid has fewer than 9 cells, and it is ambiguous which are missing. Use --from csv if they are empty cells at its end.`,
      de: `Zeile ${row + 1} dieses Gitters hat weniger als 9 Felder, und es ist mehrdeutig, welche fehlen. Verwenden Sie --from csv, wenn es leere Felder an ihrem Ende sind.`,
    },
    line,
  );
}

function unequalRows(row: number, count: number, usual: number, line: number): ReadFault {
  return new ReadFault(
    {
      en: `The rows of this table differ in their number of fields: row ${row + 1} has ${count}, and most have ${usual}.`,
      de: `Die Zeilen dieser Tabelle haben verschieden viele Felder: Zeile ${row + 1} hat ${count}, die meisten haben ${usual}.`,
    },
    line,
  );
}
