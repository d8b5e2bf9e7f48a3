/** Lists of row, column and digit, one triple for each given. */

import { hasClash } from "../cells.ts";
import { excerpt } from "../faults.ts";
import { splitAt } from "../lists.ts";
import { type Format, type Found, outcomesOf, ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { gapWidth, type Row } from "./row.ts";

export interface Triple {
  line: number;
  row: number;
  column: number;
  digit: number;
}

const TRIPLE = /^[ \t([{"]*(\d)[ \t,;"]*(\d)[ \t,;:="]*(\d)[ \t,;)\]}"]*$/;
/** Programs often write the number of triples above them, or the size of the grid. */
const COUNT = /^\s*(?:\d\d?|9\s+9(?:\s+\d\d)?)\s*$/;
const HEADER = [
  /^"?(?:r|row|z|zeile)"?$/,
  /^"?(?:c|col|column|s|spalte)"?$/,
  /^"?(?:v|val|value|d|digit|number|wert|ziffer|zahl)"?$/,
];
/** A shorter list is rather some numbers in a text. */
const FEWEST = 12;

/** Nothing if the rows are something else. Blank lines part the puzzles. The text `above` them may be a header. */
export function readTripleLines(written: readonly Row[], from?: Format, above?: TextLine): ReadOutcome[] | undefined {
  const { run, fields } = withoutOtherColumns(written, above);
  if (!TRIPLE.test(run[run.length >> 1].text) && !COUNT.test(run[run.length >> 1].text)) return undefined;
  const lines = run.filter((row, index) => !(COUNT.test(row.text) && (index === 0 || gapWidth(row) > 0)));
  const odd = lines.filter(({ text }) => !TRIPLE.test(text));
  if (odd.length > lines.length / 10) return undefined;
  const counts = new Set(run.filter((row) => COUNT.test(row.text) && !odd.includes(row)));
  const paragraphs = splitAt(run, (row) => gapWidth(row) > 0).map((rows) => rows.filter((row) => !counts.has(row)));
  const lists = paragraphs.every((rows) => rows.length >= FEWEST) ? paragraphs : [lines];
  const order = orderOf(fields);
  const triples = lists.map((rows) => rows.flatMap((row) => tripleOf(row, order)));
  // A first triple with a word in it looks like a line of text.
  const isSpoilt = fields.length === 3 && fields.filter((field) => /^\d$/.test(field)).length === 2;
  if (triples[0].length === 0 || (!from && !triples.every(areTriples))) return undefined;
  return lists.flatMap((rows, index) =>
    outcomesOf(rows[0].number, () => {
      const fault = index === 0 && isSpoilt ? above : rows.find((row) => odd.includes(row));
      if (fault) throw noTriple(fault.number);
      return [{ line: rows[0].number, found: fromTriples(triples[index], from !== undefined) }];
    }),
  );
}

/** Under a header that names all three, a further column may count the triples or name their puzzle. Any other might change their meaning. */
function withoutOtherColumns(run: readonly Row[], above?: TextLine): { run: readonly Row[]; fields: string[] } {
  const fields = fieldsOf(above?.text ?? "");
  const named = placesIn(fields);
  if (fields.length <= 3 || named.includes(-1)) return { run, fields };
  const table = run.map(({ text }) => fieldsOf(text));
  const unclear = fields.find((_, place) => {
    const { size } = new Set(table.map((row) => row[place] ?? ""));
    return !named.includes(place) && size !== 1 && size !== run.length;
  });
  if (unclear !== undefined) throw unclearColumn(unclear, above?.number);
  return { run: run.map((row, at) => ({ ...row, text: named.map((place) => table[at][place]).join() })), fields: [] };
}

function placesIn(header: readonly string[]): number[] {
  return HEADER.map((name) => header.findIndex((field) => name.test(field)));
}

/** Spaces part them only where nothing else does. */
function fieldsOf(line: string): string[] {
  const text = line.toLowerCase().trim();
  return text.split(/[,;\t]/.test(text) ? /[,;]|\t+/ : / +/).map((field) => field.trim());
}

/** Where the row, the column and the digit stand in a triple. They come in that order, unless a header says otherwise. */
function orderOf(header: readonly string[]): number[] {
  const named = placesIn(header).slice(0, 2);
  return [...new Set([...(header.length === 3 && !named.includes(-1) ? named : []), 0, 1, 2])];
}

function tripleOf({ number, text }: Row, order: readonly number[]): Triple[] {
  const numbers = TRIPLE.exec(text)?.slice(1).map(Number);
  if (!numbers) return [];
  const [row, column, digit] = order.map((place) => numbers[place]);
  return [{ line: number, row, column, digit }];
}

/** A grid that is written three cells to a line looks alike, but it names the same few cells again and again. */
export function areTriples(triples: readonly Triple[]): boolean {
  const cells = new Set(triples.map(({ row, column }) => 10 * row + column));
  const asGrid = triples.map(({ row, column, digit }) => `${row}${column}${digit}`).join("");
  const isGrid = asGrid.length === 81 && !hasClash(asGrid.replaceAll("0", "."));
  return triples.length >= FEWEST && cells.size > 0.9 * triples.length && !isGrid;
}

/** A 0 or a 9 shows whether rows and columns count from 0 or from 1. If `settled`, they count from 1 where neither does. */
export function fromTriples(triples: readonly Triple[], settled = false): Found {
  const places = triples.flatMap(({ row, column }) => [row, column]);
  const first = places.includes(0) && !places.includes(9) ? 0 : 1;
  const cells = Array<string>(81).fill("");
  for (const { line, row, column, digit } of triples) {
    if (row < first || column < first) throw noTriple(line);
    const cell = 9 * (row - first) + column - first;
    if (cells[cell] !== "" && cells[cell] !== String(digit || ".")) throw namedTwice(row, column, line);
    cells[cell] = String(digit || ".");
  }
  const digitsCountFromZero = triples.length < 81 && cells.includes(".") && !cells.includes("9");
  if (!settled && (digitsCountFromZero || !(places.includes(0) || places.includes(9)))) throw unclearOrigin();
  return { format: "triples", puzzle: cells.map((cell) => cell || ".").join("") };
}

function noTriple(line: number): ReadFault {
  return new ReadFault(
    {
      en: "This list holds triples of row, column and digit, each from 1 to 9, but this one is none.",
      de: "Diese Liste besteht aus Tripeln von Zeile, Spalte und Ziffer, jeweils von 1 bis 9; dieser Eintrag ist aber keines.",
    },
    line,
  );
}

function unclearColumn(name: string, line?: number): ReadFault {
  return new ReadFault(
    {
      en: `It is unclear what the column "${excerpt(name)}" means for these triples of row, column and digit. Remove it, and put an empty line between puzzles.`,
      de: `Es ist unklar, was die Spalte „${excerpt(name)}“ für diese Tripel von Zeile, Spalte und Ziffer bedeutet. Entfernen Sie sie, und setzen Sie eine Leerzeile zwischen die Rätsel.`,
    },
    line,
  );
}

function namedTwice(row: number, column: number, line: number): ReadFault {
  return new ReadFault(
    {
      en: `This list gives row ${row}, column ${column} two different digits.`,
      de: `Diese Liste nennt für Zeile ${row}, Spalte ${column} zwei verschiedene Ziffern.`,
    },
    line,
  );
}

function unclearOrigin(): ReadFault {
  return new ReadFault({
    en: "It is ambiguous whether these triples of row, column and digit count from 0 or from 1. Use --from triples to count from 1.",
    de: "Es ist mehrdeutig, ob diese Tripel von Zeile, Spalte und Ziffer ab 0 oder ab 1 zählen. Verwenden Sie --from triples, um ab 1 zu zählen.",
  });
}
