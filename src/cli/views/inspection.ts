import type { Inspection } from "../../collection/index.ts";
import type { Cell } from "../../core/geometry.ts";
import { type CellDigit, toCell, toGrid } from "../../core/grid.ts";
import { listAll, type Translated } from "../../core/language.ts";
import { quotedName } from "../../formats/internal.ts";
import { colorsFor, drawGrid } from "../../render/terminal.ts";
import type { Display } from "../display.ts";
import { labelled, titleOf } from "./labelled.ts";

const SYMMETRY_NAMES: Readonly<Record<Inspection["symmetries"][number], Translated>> = {
  rotate180: { en: "a half turn", de: "eine halbe Drehung" },
  rotate90: { en: "a quarter turn", de: "eine Vierteldrehung" },
  mirror: { en: "swapping left and right", de: "den Tausch von links und rechts" },
  flip: { en: "swapping top and bottom", de: "den Tausch von oben und unten" },
  diagonal: { en: "reflecting in the falling diagonal", de: "die Spiegelung an der fallenden Diagonale" },
  antidiagonal: { en: "reflecting in the rising diagonal", de: "die Spiegelung an der steigenden Diagonale" },
  full: { en: "every turn and reflection", de: "jede Drehung und Spiegelung" },
};

const LABEL_WIDTH = 11;

/** The grid, the number of givens, and three lists, each with a dash if it is empty. */
export function inspectionLine({
  puzzle,
  givens,
  symmetries,
  redundant,
  backdoors,
  solvedBySingles,
  name,
}: Inspection): string {
  const listed = (items: CellDigit[]): string =>
    items.map(({ row, col, digit }) => `r${row}c${col}=${digit}`).join(",") || "-";
  const fields = [
    puzzle,
    givens,
    symmetries.join(",") || "-",
    listed(redundant),
    solvedBySingles ? "all" : listed(backdoors),
  ];
  return `${fields.join(" ")}${quotedName(name)}\n`;
}

export function showInspection(result: Inspection, display: Display): string[] {
  const { lang } = display;
  const colors = colorsFor(display.color);
  const givens = toGrid(result.puzzle);
  const mark = (items: CellDigit[], style: (digit: number) => string): [Cell, string][] =>
    items.map((item) => [toCell(item), style(item.digit)]);
  const marked = new Map([
    ...mark(result.redundant, (digit) => colors.yellow(`(${digit})`)),
    ...mark(result.solvedBySingles ? [] : result.backdoors, (digit) => colors.green(`[${digit}]`)),
  ]);
  const item = (label: Translated, text: Translated): string[] =>
    labelled(label[lang], text[lang], LABEL_WIDTH, display);
  return [
    ...titleOf(result, display),
    ...drawGrid(givens, givens, colors, marked),
    ...item({ en: "Givens", de: "Vorgaben" }, tellGivens(result)),
    ...item({ en: "Symmetry", de: "Symmetrie" }, tellSymmetries(result)),
    ...item({ en: "Backdoors", de: "Backdoors" }, tellBackdoors(result)),
  ];
}

function tellGivens({ givens, redundant: { length } }: Inspection): Translated {
  if (length === 0) {
    return {
      en: `${givens}. Each is needed, so the puzzle is minimal.`,
      de: `${givens}. Jede ist nötig, das Rätsel ist also minimal.`,
    };
  }
  if (length === 1) {
    return {
      en: `${givens}. The one in round brackets can go.`,
      de: `${givens}. Die Vorgabe in runden Klammern ist entbehrlich.`,
    };
  }
  return {
    en: `${givens}. Each of the ${length} in round brackets can go by itself, though perhaps not together with another.`,
    de: `${givens}. Jede der ${length} in runden Klammern ist für sich entbehrlich, mehrere zugleich aber vielleicht nicht.`,
  };
}

function tellSymmetries({ symmetries }: Inspection): Translated {
  if (symmetries.length === 0) return { en: "None.", de: "Keine." };
  const shown = symmetries.includes("full") ? (["full"] as const) : symmetries;
  const [en, de] = (["en", "de"] as const).map((lang) =>
    listAll(
      shown.map((name) => `${SYMMETRY_NAMES[name][lang]} (${name})`),
      lang,
    ),
  );
  return { en: `The pattern is unchanged by ${en}.`, de: `Das Muster ändert sich nicht durch ${de}.` };
}

function tellBackdoors({ givens, solvedBySingles, backdoors: { length } }: Inspection): Translated {
  if (givens === 81) return { en: "None, since the grid is full.", de: "Keine, denn das Gitter ist voll." };
  if (solvedBySingles) {
    return {
      en: "Every empty cell, since singles finish the puzzle as it is.",
      de: "Jedes freie Feld, denn das Rätsel lässt sich schon mit einzelnen Kandidaten lösen.",
    };
  }
  if (length === 0) {
    return {
      en: "None. No one digit lets singles finish the puzzle.",
      de: "Keine. Nach keiner einzigen Ziffer lässt sich der Rest mit einzelnen Kandidaten lösen.",
    };
  }
  const [en, de] = length === 1 ? ["the digit", "der Ziffer"] : ["any one of the digits", "jeder der Ziffern"];
  return {
    en: `${length}. After ${en} in square brackets, singles finish the puzzle.`,
    de: `${length}. Nach ${de} in eckigen Klammern lässt sich der Rest mit einzelnen Kandidaten lösen.`,
  };
}
