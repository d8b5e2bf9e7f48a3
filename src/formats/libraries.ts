/** The room's only door to its libraries, so that the command line can put `cli/lazy-libraries.ts` in its place. */

import LZString from "lz-string";
import Papa from "papaparse";
import { SaxesParser } from "saxes";

export const libraries = {
  lzString: (): typeof LZString => LZString,
  papaparse: (): typeof Papa => Papa,
  saxes: (): { SaxesParser: typeof SaxesParser } => ({ SaxesParser }),
};
