/** Stands in for `formats/libraries.ts` in the bundle. Few inputs need these, and loading them takes longer than solving. */

import { createRequire } from "node:module";
import type { libraries as eager } from "../formats/libraries.ts";

const load = createRequire(import.meta.url);

export const libraries: typeof eager = {
  htmlparser2: () => load("htmlparser2"),
  lzString: () => load("lz-string"),
  papaparse: () => load("papaparse"),
  saxes: () => load("saxes"),
};
