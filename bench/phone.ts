/**
 * How long the built app keeps a player waiting on a slow phone. docs/speed.md describes its use.
 *
 *     npx tsx bench/phone.ts PUZZLES COUNT [PHOTO…] [--beside FOLDER] [--rows NAME,…]
 *
 * Each line of the file is a grid and its ER. It takes COUNT puzzles up to ER 8.9, evenly spread. FOLDER is another
 * built checkout, which gets each case too.
 */

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { max, median, quantile } from "simple-statistics";
import { LEVELS } from "../src/core/index.ts";
import { type Build, serveBuild } from "./phone/builds.ts";
import { closeBrowser } from "./phone/slow-browser.ts";
import * as waits from "./phone/waits.ts";
import { ratedPuzzles, spread } from "./puzzles.ts";

interface Row {
  cases: readonly string[];
  /** Nothing if the build lacks what is measured. */
  wait(build: Build, each: string): Promise<number> | undefined;
}

const {
  positionals: [file, count, ...photos],
  values: { beside, rows },
} = parseArgs({ allowPositionals: true, options: { beside: { type: "string" }, rows: { type: "string" } } });

const rated = ratedPuzzles(file)
  .filter(({ er }) => er <= 8.9)
  .sort((a, b) => a.er - b.er);
const puzzles = puzzlesFrom(0, Number(count));
const hardPuzzles = puzzlesFrom(7, Math.ceil(Number(count) / 4));
const { look, readMenu } = waits.PAUSES;

const ROWS: Record<string, Row> = {
  board: { cases: puzzles, wait: ({ app }, puzzle) => waits.firstBoard(app, puzzle) },
  "link-to-hint": { cases: puzzles, wait: ({ app }, puzzle) => waits.linkToHint(app, puzzle) },
  "hint-at-once": { cases: puzzles, wait: ({ app }, puzzle) => waits.hint(app, puzzle, 0) },
  "hint-after-look": { cases: puzzles, wait: ({ app }, puzzle) => waits.hint(app, puzzle, look) },
  "hint-after-move": { cases: puzzles, wait: ({ app }, puzzle) => waits.hint(app, puzzle, look, { moves: true }) },
  why: { cases: puzzles, wait: ({ app, asksWhy }, puzzle) => (asksWhy ? waits.whyNot(app, puzzle) : undefined) },
  "path-at-once": { cases: hardPuzzles, wait: ({ app }, puzzle) => waits.shortPath(app, puzzle, 0) },
  "path-after-menu": { cases: hardPuzzles, wait: ({ app }, puzzle) => waits.shortPath(app, puzzle, readMenu) },
  "photo-at-once": { cases: photos, wait: ({ app }, photo) => waits.photoAtOnce(app, photo) },
  "photo-after-framing": { cases: photos, wait: ({ app }, photo) => waits.photoAfterFraming(app, photo) },
  "element-given": {
    cases: hardPuzzles,
    wait: ({ element }, puzzle) => (element ? waits.elementBoard(element, { puzzle }) : undefined),
  },
  "element-daily": {
    cases: LEVELS,
    wait: ({ element }, level) =>
      element ? waits.elementBoard(element, { daily: "bench", date: "2027-01-01", level }) : undefined,
  },
};

function puzzlesFrom(least: number, many: number): string[] {
  const hardEnough = rated.filter(({ er }) => er >= least);
  return spread(hardEnough, many).map(({ puzzle }) => puzzle);
}

/** The builds take each case in turn, and take turns at going first, so that the machine's moods hit both alike. */
async function measure({ cases, wait }: Row, builds: Build[]): Promise<object> {
  const seconds = new Map(builds.map((build): [Build, number[]] => [build, []]));
  for (const [index, each] of cases.entries()) {
    for (const build of index % 2 ? builds.toReversed() : builds) {
      const waited = await wait(build, each);
      if (waited !== undefined) seconds.get(build)?.push(waited);
    }
  }
  const [ours, theirs = []] = seconds.values();
  const figures = {
    median: median(ours),
    "nine in ten": quantile(ours, 0.9),
    most: max(ours),
    ...(theirs.length > 0 && { "other's median": median(theirs), ratio: median(ours) / median(theirs) }),
  };
  const rounded = Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]);
  return { cases: cases.length, ...Object.fromEntries(rounded) };
}

const builds: Build[] = [];
try {
  const names = rows?.split(",") ?? Object.keys(ROWS);
  const unknown = names.find((name) => !(name in ROWS));
  if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}`);
  builds.push(await serveBuild(fileURLToPath(new URL("..", import.meta.url))));
  if (beside) builds.push(await serveBuild(beside));
  const table: Record<string, object> = {};
  for (const name of names) if (ROWS[name].cases.length > 0) table[name] = await measure(ROWS[name], builds);
  console.log("Waits in seconds");
  console.table(table);
} finally {
  await closeBrowser();
  for (const build of builds) build.close();
}
