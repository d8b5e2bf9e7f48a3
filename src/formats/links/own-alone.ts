import { orFault, ReadFault, type Result } from "../reading.ts";
import { toResult } from "../results.ts";
import { readOwnLink } from "./own.ts";

/** A sound link of the app, read without the code for all other formats. Anything else is for `readEach` to explain. */
export function readSoundOwnLink(link: string): Result | undefined {
  if (!/^#p=[\d.]{81}(&\w+=\w+)*$/.test(link)) return undefined;
  const found = orFault(() => readOwnLink(new URLSearchParams(link.slice(1))));
  return found instanceof ReadFault ? undefined : toResult({ line: 1, source: link, found }, "en");
}
