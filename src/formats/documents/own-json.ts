/** The quick way through the JSON Lines that our own commands write, which may be many or long. */

import { readCells } from "../lines/line.ts";
import { withState } from "../named.ts";
import { type Outcome, orRefusal, Refusal, type TextLine } from "../reading.ts";
import { parsedJson } from "./literal.ts";
import { RULE_KEY } from "./values.ts";

const START = /^\{(?:"\w+":"?[\w-]+"?,){0,4}"puzzle":"[\d.]{81}"/;
/** Longer lines go the slow way, which counts brackets and values before it builds anything. */
const LONGEST = 64 * 1024;

/** Nothing if the line is anything else, or has a fault that the slow way will name. */
export function readOwnJson({ number, text }: TextLine): Outcome | undefined {
  if (text.length > LONGEST || !START.test(text)) return undefined;
  const json = parsedJson(text) as Record<string, unknown> | undefined;
  if (typeof json?.puzzle !== "string" || Object.keys(json).some((key) => RULE_KEY.test(key))) return undefined;
  const { puzzle, progress, candidates } = json;
  const found = orRefusal(() => withState({ ...readCells(puzzle), format: "json" }, progress, candidates));
  return found instanceof Refusal ? undefined : { line: number, found, source: text };
}
