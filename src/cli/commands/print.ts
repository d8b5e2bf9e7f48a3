import { resolve } from "node:path";
import { KandidatError } from "../../core/errors.ts";
import { isUnreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Format, Reading } from "../../formats/internal.ts";
import { openBook } from "../../print/book.ts";
import type { RefusedInput } from "../../print/booklet.ts";
import type { NoStart } from "../../print/lessons/start.ts";
import {
  type LessonOptions,
  MOST_PUZZLES,
  PRINT_FORMATS,
  type PrintOptions,
  tooManyPuzzles,
} from "../../print/options.ts";
import { solve } from "../../solver/index.ts";
import { type Command, type FlagsOf, PUZZLES } from "../arguments/command.ts";
import { FROM } from "../arguments/shared-options.ts";
import { type OutputFile, requireWritable, writeFiles } from "../io/output-file.ts";
import { fileSeries, NUMBER, numberedName, OVERWRITE, requirePlaceholders } from "../io/output-names.ts";
import { type LocatedReading, readPuzzles } from "../io/puzzles.ts";
import { NOTHING_WRITTEN } from "../printing/boards.ts";
import { BOOKLET_OPTIONS } from "../printing/booklet-options.ts";
import { formatOfFile } from "../printing/formats.ts";
import { printWithProgress } from "../printing/progress.ts";
import { readTextFile } from "../printing/text-file.ts";
import type { Session } from "../session.ts";
import { jsonLine } from "../streaming/job.ts";

/** These flags name a file, where the library takes its text. */
const TEXT_FILES = ["imprint", "introduction", "blurb"] as const;

type TextFile = (typeof TEXT_FILES)[number];

const OPTIONS = [...BOOKLET_OPTIONS, OVERWRITE, FROM];

type Flags = FlagsOf<typeof OPTIONS> & { json?: boolean };

const ONLY_GIVENS: Translated = {
  en: "Only the givens are printed, without entries or pencil marks.",
  de: "Gedruckt werden nur die Vorgaben, ohne Einträge und Notizen.",
};
const FULL_GRID: Translated = {
  en: "A grid without an empty cell is no puzzle, so it is printed as a solution.",
  de: "Ein Gitter ohne leeres Feld ist kein Rätsel und wird deshalb als Lösung gedruckt.",
};
const NO_NAMES: Translated = {
  en: "No puzzle has a name, so they are numbered.",
  de: "Keines der Rätsel hat einen Namen, deshalb werden sie nummeriert.",
};

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: [
    "kandidat generate --count 24 --level medium | kandidat print --large-print --solutions --output booklet.pdf",
    'kandidat print puzzles.sdm --per-page 6 --name-line --paper letter --title "Class 4b" --output sheets.pdf',
    "kandidat generate --count 120 --level easy,medium,hard | kandidat print --paper 6x9in --sections --hints --solutions -o book.pdf --wrap cover.pdf",
    "kandidat generate --dates 2027-02-01..2027-02-28 | kandidat print --calendar --paper a5 -o february.pdf",
    "kandidat exercise --technique x-wing --count 4 | kandidat print --worksheet --solutions -o sheet.pdf",
    "kandidat print sudoku.dat --steps paper -o steps.pdf",
  ],
  async run(inputs, { output = "", split = false, overwrite, wrap, from, json: _, ...flags }, session) {
    const { lang, json } = session.display;
    const format = formatOf(output, split, session);
    const options = { ...flags, ...(await textsOf(flags)), wrap: wrap !== undefined, lang, format } as LessonOptions;
    // A generator may take a while, so wrong options are refused before any input is read.
    openBook(options);
    requirePlaceholders(output, split ? [NUMBER] : []);
    const pattern = split && !output.includes(NUMBER) ? output.replace(/\.\w+$/, `-${NUMBER}$&`) : output;
    if (output !== "-") requireWritable(numberedName(pattern, 0, 1));
    if (wrap !== undefined) requireWrapFile(wrap, [output]);

    const located = await readAll(session, inputs, from);
    const readings = located.map(({ reading }) => reading);
    const result = printWithProgress(readings, options, split, session);
    if (result.status === "refused") return refuse(result, located, session);
    const { status, puzzles, pages, remarks } = result;
    for (const remark of remarksOn(readings as Reading[], options)) session.say(remark[lang]);
    for (const remark of remarks ?? []) session.say(remark);

    const { names, leftovers } = fileSeries(pattern, output === "-" ? 0 : result.files.length, overwrite);
    const files: OutputFile[] = names.map((name, index) => ({ name, data: result.files[index] }));
    if (wrap !== undefined && result.wrap) {
      requireWrapFile(wrap, [...names, ...leftovers]);
      files.push({ name: wrap, data: result.wrap });
    }
    await writeFiles(files, leftovers);
    if (output === "-") for (const chunk of result.files[0]) await session.write(chunk);
    else if (json) await session.write(jsonLine({ status, format, puzzles, pages, files: names, wrap, remarks }));
    else if (session.display.terminal) session.say(summary(puzzles, pages, names, wrap)[lang]);
  },
};

async function textsOf(flags: Pick<Flags, TextFile>): Promise<Pick<PrintOptions, TextFile>> {
  const texts: Pick<PrintOptions, TextFile> = {};
  for (const name of TEXT_FILES)
    if (flags[name] !== undefined) texts[name] = await readTextFile(`--${name}`, flags[name]);
  return texts;
}

function requireWrapFile(wrap: string, others: readonly string[]): void {
  formatOfFile("--wrap", wrap, ["pdf"]);
  requirePlaceholders(wrap, [], "--wrap");
  if (others.some((name) => resolve(name) === resolve(wrap))) {
    throw new KandidatError("invalid-option", {
      en: `--wrap must name a file of its own, not "${wrap}".`,
      de: `--wrap muss eine eigene Datei nennen, nicht „${wrap}“.`,
    });
  }
  requireWritable(wrap);
}

function formatOf(output: string, split: boolean, { display }: Session): PrintOptions["format"] {
  if (output !== "-") return formatOfFile("--output", output, PRINT_FORMATS);
  if (!split && !display.json && !display.terminal) return "pdf";
  throw new KandidatError("invalid-option", {
    en: "--output - needs a pipe or a redirection, and goes with neither --split nor --json.",
    de: "--output - braucht eine Pipe oder eine Umleitung und verträgt sich weder mit --split noch mit --json.",
  });
}

async function readAll(session: Session, inputs: string[], from?: Format): Promise<LocatedReading[]> {
  const all: LocatedReading[] = [];
  for await (const located of readPuzzles(session, inputs, from)) {
    if (all.push(located) > MOST_PUZZLES) throw tooManyPuzzles();
  }
  return all;
}

/** Where the booklet is not what the input may have led one to expect. */
function* remarksOn(readings: readonly Reading[], options: LessonOptions): Iterable<Translated> {
  if (options.worksheet || options.steps) return;
  if (readings.some(isPlayed)) yield ONLY_GIVENS;
  if (!options.solutionsOnly && readings.some(({ puzzle }) => !puzzle.includes("."))) yield FULL_GRID;
  if ((options.calendar || options.labels?.includes("name")) && !readings.some((reading) => "name" in reading))
    yield NO_NAMES;
}

/** A Sukaku's marks are part of the puzzle, and are printed. */
function isPlayed(reading: Reading): boolean {
  if (reading.progress !== reading.puzzle) return true;
  return reading.candidates !== undefined && !("usedCandidates" in solve(reading));
}

async function refuse(
  refused: RefusedInput<NoStart>,
  located: readonly LocatedReading[],
  session: Session,
): Promise<void> {
  const { lang, json } = session.display;
  // The reader has already reported what it could not read.
  for (const { index, message, result } of refused.refusals) {
    if (!isUnreadable(result)) session.say(located[index].locate(message));
  }
  session.say(NOTHING_WRITTEN[lang]);
  session.report(1);
  if (json) await session.write(jsonLine(refused));
}

function summary(puzzles: number, pages: number, names: readonly string[], wrap?: string): Translated {
  const files = names.length === 1 ? names[0] : `${names[0]} … ${names.at(-1)}`;
  return {
    en: `${files}: ${puzzles} ${puzzles === 1 ? "puzzle" : "puzzles"}, ${pages} ${pages === 1 ? "page" : "pages"}${wrap ? `. Its cover: ${wrap}` : ""}`,
    de: `${files}: ${puzzles} Rätsel, ${pages} ${pages === 1 ? "Seite" : "Seiten"}${wrap ? `. Der Umschlag: ${wrap}` : ""}`,
  };
}
