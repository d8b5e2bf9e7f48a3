import { soleField } from "../csv.ts";
import { readLinks } from "../links/link.ts";
import { readPackedPosition } from "../links/sudokuwiki.ts";
import type { Format, Found } from "../reading.ts";
import { readHodoku } from "./hodoku.ts";
import { readSeparated, readWithSpaces, readWords } from "./line.ts";
import { readSolo } from "./solo.ts";

export const ADDRESS = /(?:https?:\/\/|\bwww\.|\b[a-z\d-]{1,63}\.[a-z]{2,6}\/|(?<=^|\s)\/?#p=)[^\s"<>]*/gi;

/** The puzzles of a line that needs no other lines, or nothing if it is no such line. */
export function readRecord(text: string, from?: Format): Found[] | undefined {
  const field = soleField(text);
  const coded = field.includes(":") || field.includes("#") ? (readHodoku(field) ?? readSolo(field)) : undefined;
  if (coded) return [coded];
  const addresses = field.includes("/") || field.includes("#p=") ? field.match(ADDRESS) : null;
  if (addresses) return readWords(field.replace(ADDRESS, " ")) ?? readLinks(addresses, field);
  const whole = readPackedPosition(field) ?? readWithSpaces(text, from);
  return whole ? [whole] : (readWords(text) ?? readSeparated(text));
}
