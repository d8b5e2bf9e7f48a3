/** Lines about something else that happen to look like rows, such as a date or the size of a photo. */

import { mostCommon, tally } from "../lists.ts";
import { countsColumns } from "./labels.ts";
import { type Row, SEPARATORS, widthOf } from "./row.ts";

/** A sign that fewer rows have is not this grid's sign for an empty cell. */
const FEWEST_ROWS_A_SIGN = 3;
/** More lines than this may be a grid with spaces for empty cells, whose rows all look different. */
const MOST_IN_SUCCESSION = 3;

/**
 * The lines before, between and behind whole grids whose rows are all written in one way, while they are written
 * in another. Two such lines in succession that are alike may be what is left of a grid, so none is dropped then.
 */
export function foreignLinesOf(run: readonly Row[]): Set<Row> {
  const none = new Set<Row>();
  if (run.length < 10) return none;
  const signs = run.map(({ text }) => new Set(text.replace(SEPARATORS, "").replace(/[1-9]/g, "")));
  const rowsWith = tally(signs.flatMap((set) => [...set]));
  const isRare = (sign: string) => (rowsWith.get(sign) ?? 0) < FEWEST_ROWS_A_SIGN;
  const styles = run.map(({ text }, at) => separatorsOf(text) + [...signs[at]].filter(isRare).join("") + widthOf(text));
  const usual = mostCommon(styles);
  if (styles.filter((style) => style === usual).length % 9 !== 0) return none;
  const foreign = new Set<Row>();
  let [rowsAbove, inSuccession] = [0, 0];
  for (const [at, row] of run.entries()) {
    if (styles[at] === usual) [rowsAbove, inSuccession] = [rowsAbove + 1, 0];
    else if (row.kind === "hollow") continue;
    else if (rowsAbove % 9 !== 0 || styles[at] === styles[at - 1] || ++inSuccession > MOST_IN_SUCCESSION) return none;
    else foreign.add(row);
  }
  // A margin, the numbers of the columns or a doubled row might only fill the place of one of these lines.
  const mayBeNoRow = ({ kind, text }: Row, at: number) =>
    kind === "hollow" || countsColumns(text) || (/[1-9]/.test(text) && text === run[at + 1]?.text);
  return run.some((row, at) => styles[at] === usual && mayBeNoRow(row, at)) ? none : foreign;
}

function separatorsOf(text: string): string {
  const runs = text.replace(/^ +| +$/g, "").match(SEPARATORS) ?? [];
  return runs.map((separator) => separator.replaceAll(" ", "") || " ").join("");
}
