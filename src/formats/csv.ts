import { libraries } from "./libraries.ts";

/** The fields of one line of CSV. */
export function splitFields(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  return libraries.papaparse().parse<string[]>(text, { delimiter, newline: "\n" }).data[0];
}
