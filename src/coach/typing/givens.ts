/** Finds the typing mistake in givens that were copied from a page. */

import { CELLS, type Cell, type Digit } from "../../core/geometry.ts";
import { countFilled, type Grid, toCell, toGrid } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import type { Role } from "../../core/picture.ts";
import { type ImproperResult, type SolveResult, solve } from "../../solver/index.ts";
import { the } from "../../wording/mentions.ts";
import { type Passage, passageOf } from "../../wording/sentence.ts";
import { joined, phrase, sentences, type Wording } from "../../wording/wording.ts";
import { mendingShifts, type Shift } from "./slip.ts";
import { rankSuspects } from "./suspects.ts";

interface TypedPuzzle {
  puzzle: string;
  /** The player's own digits, most of which are right. */
  entries?: string;
  /** The key that was typed behind the last cell, 0 for a blank. */
  overflow?: Digit;
  /** How many explanations the player has compared with the paper and found to be wrong. */
  declined?: number;
  lang: Language;
}

export interface TypingCheck {
  puzzle: string;
  status: SolveResult["status"];
  /** Missing unless there is exactly one. */
  solution?: string;
  fault?: Passage;
  shift?: Shift;
  /** Whether another explanation follows if this one is declined. */
  hasOther?: boolean;
}

interface Finding {
  text: Wording;
  cells: Cell[];
  role: Role;
}

/** No proper puzzle has fewer. */
const FEWEST_GIVENS = 17;
/** More cells than these are no lead. */
const MOST_MARKED = 8;

const VERDICTS: Record<"multiple" | "none", Translated> = {
  multiple: { en: "This puzzle has several solutions.", de: "Dieses Rätsel hat mehrere Lösungen." },
  none: { en: "This puzzle has no solution.", de: "Dieses Rätsel hat keine Lösung." },
};

const NO_LEAD: Translated = {
  en: "A digit is probably missing or mistyped, but nothing points to one cell.",
  de: "Vermutlich fehlt eine Ziffer, oder eine ist vertippt, doch nichts weist auf ein bestimmtes Feld.",
};

const AMONG_MARKED: Translated = {
  en: "Please compare the marked digits with the paper: if just one is mistyped, it is among them.",
  de: "Bitte vergleichen Sie die markierten Ziffern mit der Vorlage: Ist nur eine vertippt, so ist sie darunter.",
};

export function checkGivens({ puzzle, entries = "", overflow, declined = 0, lang }: TypedPuzzle): TypingCheck {
  const result = solve(puzzle);
  if (result.status === "unreadable") throw new TypeError(result.message);
  if (result.status === "unique") return { puzzle, status: "unique", solution: result.solution };
  const { likely, unlikely } = mendingShifts(result, overflow);
  // No shift stands for a mistyped digit.
  const explanations = [...likely, undefined, ...unlikely];
  const shift = explanations[declined];
  const { text, cells, role } = shift
    ? tellShift(shift, puzzle, likely.length + unlikely.length > 1)
    : findFault(result, toGrid(entries));
  const fault = passageOf(text, { cells: cells.map((cell) => ({ cell, role })) }, lang);
  return { puzzle, status: result.status, fault, shift, hasOther: declined + 1 < explanations.length };
}

function tellShift({ from, by, isTwin }: Shift, puzzle: string, hasRivals: boolean): Finding {
  if (isTwin) {
    const text = {
      en: phrase`The ${puzzle[from]} in ${the.place(from)} seems to have been typed twice. Please compare with the paper.`,
      de: phrase`Die ${puzzle[from]} in ${the.place(from)} wurde wohl doppelt getippt. Bitte vergleichen Sie mit der Vorlage.`,
    };
    return { text, cells: [from], role: "special" };
  }
  // The wrong one of several shifts makes a proper puzzle too, so only the paper can decide.
  if (hasRivals && puzzle[from] !== ".") {
    const [en, de] = by > 0 ? ["later", "später"] : ["earlier", "früher"];
    const text = {
      en: phrase`The digits seem to have slipped. Move them only if the ${puzzle[from]} in ${the.place(from)} comes one cell ${en} on the paper.`,
      de: phrase`Die Ziffern sind wohl verrutscht. Rücken Sie sie nur, wenn die ${puzzle[from]} in ${the.place(from)} in der Vorlage ein Feld ${de} kommt.`,
    };
    return { text, cells: [from], role: "special" };
  }
  const text = {
    en: phrase`From ${the.place(from)} on, the digits seem to have slipped by one cell. Please compare with the paper.`,
    de: phrase`Ab ${the.place(from)} sind die Ziffern wohl um ein Feld verrutscht. Bitte vergleichen Sie mit der Vorlage.`,
  };
  return { text, cells: CELLS.filter((cell) => cell >= from && puzzle[cell] !== "."), role: "special" };
}

function findFault(result: ImproperResult, entries: Grid): Finding {
  const givens = toGrid(result.puzzle);
  if (result.status === "multiple" && countFilled(givens) < FEWEST_GIVENS) return tooFew();
  const likely = rankSuspects(givens, entries);
  if (result.status === "conflict") {
    const clashing = result.conflicts.map(toCell);
    const suspects = [likely.filter((cell) => clashing.includes(cell)), result.suspects.map(toCell)];
    return tellClash(suspects.find((cells) => cells.length === 1) ?? clashing);
  }
  const verdict = VERDICTS[result.status];
  if (likely.length > 0)
    return { text: sentences(verdict, tellLikely(likely, givens)), cells: likely, role: "special" };
  const suspects = result.status === "none" ? result.suspects.map(toCell) : [];
  return suspects.length > 0 && suspects.length <= MOST_MARKED
    ? { text: sentences(verdict, AMONG_MARKED), cells: suspects, role: "eliminate" }
    : { text: sentences(verdict, NO_LEAD), cells: [], role: "special" };
}

function tellLikely([first, ...others]: Cell[], givens: Grid): Wording {
  const lead = givens[first]
    ? {
        en: phrase`Please check the ${givens[first]} in ${the.place(first)}`,
        de: phrase`Bitte prüfen Sie die ${givens[first]} in ${the.place(first)}`,
      }
    : {
        en: phrase`Please check whether a digit is missing in ${the.place(first)}`,
        de: phrase`Bitte prüfen Sie, ob in ${the.place(first)} eine Ziffer fehlt`,
      };
  const rest =
    others.length === 1
      ? { en: phrase`then ${the.place(others[0])}`, de: phrase`danach ${the.place(others[0])}` }
      : { en: "then the other marked cells", de: "danach die übrigen markierten Felder" };
  return [joined(others.length > 0 ? [lead, rest] : [lead], ", "), "."];
}

/** Shorter than the library's words, since it comes up in the midst of typing. */
function tellClash(cells: Cell[]): Finding {
  const isOne = cells.length === 1;
  const text = {
    en: phrase`A digit appears twice in a row, column or box. Please check ${isOne ? the.place(cells[0]) : "the marked digits"}.`,
    de: phrase`Eine Ziffer steht doppelt in Zeile, Spalte oder Block. Bitte prüfen Sie ${isOne ? the.place(cells[0]) : "die markierten Ziffern"}.`,
  };
  return { text, cells, role: "eliminate" };
}

function tooFew(): Finding {
  const text = {
    en: `Some printed digits are still missing: a Sudoku has at least ${FEWEST_GIVENS}.`,
    de: `Es fehlen noch gedruckte Ziffern: Ein Sudoku hat mindestens ${FEWEST_GIVENS}.`,
  };
  return { text, cells: [], role: "special" };
}
