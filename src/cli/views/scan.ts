import { CELLS, type Cell, PEERS } from "../../core/geometry.ts";
import { type CellDigit, toCell, toGrid } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import { colorsFor, drawGrid, wrap } from "../../render/terminal.ts";
import type { Scan } from "../../scan/index.ts";
import { cellName, longCellName } from "../../wording/names.ts";
import type { Scene } from "../../wording/scene.ts";
import type { Display } from "../display.ts";

const IMPROPER: Translated = {
  en: "As they were read, the givens do not have exactly one solution. One of them is misread or misprinted, or is a wrong digit of your own.",
  de: "So wie sie gelesen wurden, haben die Vorgaben nicht genau eine Lösung. Eine ist falsch gelesen, falsch gedruckt oder ein falscher Eintrag von Ihnen.",
};

const WHAT_WAS_READ: Translated = { en: "What I read", de: "Was ich lese" };

const SEVERAL: Translated = {
  en: 'The picture shows several grids, and the one nearest its middle was read. "kandidat scan --all" reads them all.',
  de: "Das Bild zeigt mehrere Gitter; gelesen wurde das der Mitte nächste. „kandidat scan --all“ liest alle.",
};

/** All that someone should know before trusting the reading. */
export function remarksOn(scan: Scan, lang: Language): string[] {
  const cells = scan.doubtful.map((cell) => tellCell(scan, cell)[lang]).join("; ");
  const doubts = {
    en: `Please compare with the picture: ${cells}.`,
    de: `Bitte vergleichen Sie mit dem Bild: ${cells}.`,
  };
  return [
    scan.otherGrids > 0 && SEVERAL,
    !scan.proper && (tellClash(scan) ?? IMPROPER),
    cells !== "" && doubts,
  ].flatMap((remark) => (remark ? [remark[lang]] : []));
}

function tellPlace(cell: Cell): Translated {
  return { en: longCellName(cell, "en"), de: longCellName(cell, "de") };
}

/** Two like digits that look alike. Either may be the player's. */
function tellClash({ puzzle }: Scan): Translated | undefined {
  const cells = CELLS.filter(
    (cell) => puzzle[cell] !== "." && PEERS[cell].some((peer) => puzzle[peer] === puzzle[cell]),
  );
  if (cells.length !== 2) return undefined;
  const [digit, one, other] = [puzzle[cells[0]], ...cells.map(tellPlace)] as [string, Translated, Translated];
  return {
    en: `I read ${withArticle(digit)} in ${one.en} and in ${other.en}. One of the two is wrong, and the picture does not tell which.`,
    de: `Ich lese eine ${digit} in ${one.de} und in ${other.de}. Eine der beiden ist falsch; welche, zeigt das Bild nicht.`,
  };
}

/** Whether a puzzle comes from a picture, directly or by way of `scan`. */
export function isPicture({ format, marksAre }: { format: string; marksAre?: string }): boolean {
  return format === "picture" || marksAre === "scanned";
}

/** A hint for a picture begins by saying which wrong digits were read, since the fault may be the scanner's. */
export function asRead<Hint extends { result: object; scenes: Scene[] }>(hint: Hint, lang: Language): Hint {
  const { mistakes = [], stages = [] } = hint.result as { mistakes?: CellDigit[]; stages?: string[] };
  if (mistakes.length === 0) return hint;
  const text = tellWrongAsRead(mistakes)[lang];
  const first = { ...hint.scenes[0], title: WHAT_WAS_READ[lang], sentences: [[text]] };
  return { result: { ...hint.result, stages: stages.with(0, text) }, scenes: hint.scenes.with(0, first) } as Hint;
}

function tellWrongAsRead(mistakes: readonly CellDigit[]): Translated {
  const read = mistakes.map((mistake) => ({ digit: mistake.digit, place: tellPlace(toCell(mistake)) }));
  const [en, de] = [
    read.map(({ digit, place }) => `${withArticle(digit)} in ${place.en}`).join("; "),
    read.map(({ digit, place }) => `eine ${digit} in ${place.de}`).join("; "),
  ];
  return mistakes.length === 1
    ? {
        en: `I read ${en}. If you wrote that, it is wrong.`,
        de: `Ich lese ${de}. Falls Sie das geschrieben haben, ist es falsch.`,
      }
    : {
        en: `I read ${en}. If you wrote those, they are wrong.`,
        de: `Ich lese ${de}. Falls Sie diese geschrieben haben, sind sie falsch.`,
      };
}

function withArticle(digit: number | string): string {
  return `${Number(digit) === 8 ? "an" : "a"} ${digit}`;
}

function tellCell({ puzzle, progress }: Scan, { row, col }: Scan["doubtful"][number]): Translated {
  const cell = row * 9 + col - 10;
  const digit = progress[cell];
  const content =
    digit === "."
      ? { en: "empty", de: "leer" }
      : puzzle[cell] === digit
        ? { en: `given ${digit}`, de: `vorgegebene ${digit}` }
        : { en: `your own ${digit}`, de: `Ihre eigene ${digit}` };
  const place = tellPlace(cell);
  return { en: `${place.en} (${content.en})`, de: `${place.de} (${content.de})` };
}

export function drawScan(scan: Scan, { lang, color, columns }: Display): string[] {
  const colors = colorsFor(color);
  const [givens, digits] = [toGrid(scan.puzzle), toGrid(scan.progress)];
  const marked = new Map<number, string>();
  for (const [cell, digit] of digits.entries()) if (digit !== givens[cell]) marked.set(cell, colors.cyan(`(${digit})`));
  const key = [marked.size > 0 && { en: "( ) your own", de: "( ) Ihre eigenen" }[lang]];
  for (const { row, col } of scan.doubtful) {
    const cell = row * 9 + col - 10;
    marked.set(cell, colors.yellow(marked.has(cell) ? `(${digits[cell]}?)` : `${digits[cell] || ""}?`));
  }
  key.push(scan.doubtful.length > 0 && { en: "? doubtful", de: "? unsicher" }[lang]);
  return [
    ...drawGrid(givens, digits, colors, marked),
    ...(key.some(Boolean) ? [colors.dim(`  ${key.filter(Boolean).join("   ")}`)] : []),
    ...[...tellMarks(scan, lang), ...remarksOn(scan, lang)].flatMap((remark) => wrap(remark, columns)),
  ];
}

function tellMarks({ candidates = [] }: Scan, lang: Language): string[] {
  const marks = candidates.flatMap((digits, cell) => (digits ? `${cellName(cell, lang)}:${digits}` : [])).join(" ");
  return marks ? [{ en: `Pencil marks: ${marks}`, de: `Notizen: ${marks}` }[lang]] : [];
}
