import type { Asymmetric } from "../../collection/minimize.ts";
import { CELLS, type Cell } from "../../core/geometry.ts";
import { type CellDigit, toCell, toGrid } from "../../core/grid.ts";
import type { Unreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { MistakeResult } from "../../explain/start.ts";
import { asText, type Colors, colorsFor, drawGrid, wrap } from "../../render/terminal.ts";
import type { ImproperResult, MultipleResult, StoppedVerdict } from "../../solver/index.ts";
import { tellVerdict } from "../../wording/verdict.ts";
import type { Display } from "../display.ts";
import { jsonLine, type Outcome } from "../streaming/job.ts";

const HAS_MISTAKE: Translated = {
  en: 'The entries hold a mistake. "kandidat hint" helps to find it.',
  de: "Die Einträge enthalten einen Fehler. „kandidat hint“ hilft, ihn zu finden.",
};

/** Dense jottings can look just like such lists. */
const MAY_HAVE_MISTAKE: Translated = {
  en: 'If the pencil marks are complete lists of candidates, they hold a mistake. "kandidat hint" helps to find it.',
  de: "Wenn die Notizen vollständige Listen der Kandidaten sind, enthalten sie einen Fehler. „kandidat hint“ hilft, ihn zu finden.",
};

/** What every command shows instead of its result for a puzzle that it cannot work on. */
export function refusal(
  result: ImproperResult | StoppedVerdict | MistakeResult | Asymmetric | Unreadable,
  display: Display,
): Outcome {
  const { lang, json, terminal } = display;
  const status = result.status === "unreadable" ? 2 : 1;
  if (json) return { text: jsonLine(result), status };
  const refused = (message: string): Outcome => ({ text: terminal ? "" : `${result.status}\n`, message, status });
  if (result.status === "unreadable" || result.status === "asymmetric") return refused(result.message);
  if (result.status === "mistake") return refused((result.mistakes.length > 0 ? HAS_MISTAKE : MAY_HAVE_MISTAKE)[lang]);
  if (!terminal || result.status === "stopped") return refused(tellVerdict(result)[lang]);
  return { text: asText(drawVerdict(result, display)), status };
}

export function drawVerdict(result: ImproperResult, { lang, color, columns }: Display): string[] {
  const colors = colorsFor(color);
  const board = result.status === "multiple" ? drawDifferences(result, colors) : drawSuspects(result, colors);
  return [...board.lines, colors.dim(`  ${board.key[lang]}`), ...wrap(tellVerdict(result)[lang], columns)];
}

interface MarkedBoard {
  lines: string[];
  key: Translated;
}

function drawDifferences({ puzzle, examples: [first, second] }: MultipleResult, colors: Colors): MarkedBoard {
  const differing = CELLS.filter((cell) => first[cell] !== second[cell]);
  const marked = new Map(differing.map((cell) => [cell, colors.yellow(`${first[cell]}/${second[cell]}`)]));
  return {
    lines: drawGrid(toGrid(puzzle), toGrid(first), colors, marked),
    key: { en: "a/b: a in one solution, b in another", de: "a/b: a in der einen Lösung, b in einer anderen" },
  };
}

function drawSuspects(result: Exclude<ImproperResult, MultipleResult>, colors: Colors): MarkedBoard {
  const mark = (givens: readonly CellDigit[], style: (digit: number) => string): [Cell, string][] =>
    givens.map((given) => [toCell(given), style(given.digit)]);
  const clashing = mark(result.status === "conflict" ? result.conflicts : [], (digit) => colors.red(`!${digit}!`));
  const suspects = mark(result.suspects, (digit) => colors.red(colors.bold(`[${digit}]`)));
  const key = (suspect: string, clash: string): string =>
    [suspects.length > 0 && `[ ] ${suspect}`, clashing.length > suspects.length && `! ! ${clash}`]
      .filter(Boolean)
      .join("   ");
  const givens = toGrid(result.puzzle);
  return {
    lines: drawGrid(givens, givens, colors, new Map([...clashing, ...suspects])),
    key: { en: key("suspect", "clashes"), de: key("verdächtig", "doppelt") },
  };
}
