import { readLinks } from "../links/link.ts";
import { readPackedPosition } from "../links/sudokuwiki.ts";
import type { Format, Found } from "../reading.ts";
import { readHodoku } from "./hodoku.ts";
import { readSeparated, readWithSpaces, readWords } from "./line.ts";
import { readSolo } from "./solo.ts";

export const ADDRESS = /(?:https?:\/\/|\bwww\.|\b[a-z\d-]{1,63}\.[a-z]{2,6}\/|(?<=^|\s)\/?#p=)[^\s"<>]*/gi;

/** The puzzles of a line that needs no other lines, or nothing if it is no such line. */
export function readRecord(text: string, from?: Format): Found[] | undefined {
  const coded = text.includes(":") || text.includes("#") ? (readHodoku(text) ?? readSolo(text)) : undefined;
  if (coded) return [coded];
  const addresses = text.includes("/") || text.includes("#p=") ? text.match(ADDRESS) : null;
  if (addresses) return readWords(text.replace(ADDRESS, " ")) ?? readLinks(addresses, text);
  const whole = readPackedPosition(text.trim()) ?? readWithSpaces(text, from);
  return whole ? [whole] : (readWords(text) ?? readSeparated(text));
}
