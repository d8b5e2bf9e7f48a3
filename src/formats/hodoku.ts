/** HoDoKu's library line, `:technique:digits:grid:deleted:eliminations:placements:`. */

import { ALL_NINE } from "../core/bits.ts";
import { bitOf } from "../core/geometry.ts";
import { toState } from "../core/input.ts";
import { allowedMarks, splitEntries } from "./cells.ts";
import { type Found, Refusal } from "./reading.ts";

export const HODOKU_LINE = /^:\d{4,5}(-[\dx]+)*:[^:]*:/;

export function readHodoku(text: string): Found {
  const [, , , cells, deleted = ""] = text.split(":");
  const sheet = splitEntries(cells.trim());
  const marks = allowedMarks(sheet.digits);
  for (const triple of deleted.match(/\S+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(triple)) {
      throw new Refusal({
        en: "The deleted candidates of a HoDoKu line must be triples of digit, row and column, such as 537.",
        de: "Die gestrichenen Kandidaten einer HoDoKu-Zeile müssen aus Ziffer, Zeile und Spalte bestehen, etwa 537.",
      });
    }
    const [digit, row, col] = [...triple].map(Number);
    marks[(row - 1) * 9 + col - 1] &= ALL_NINE & ~bitOf(digit);
  }
  return { format: "hodoku", ...toState({ ...sheet, marks }) };
}
