/** The paper moves in plain words. */

import { type Candidate, constraintHouse, digitIn, digitOf, isCellConstraint } from "../../core/constraints.ts";
import { type Cell, DIGITS, type Digit, digitsOf, type House } from "../../core/geometry.ts";
import type { Position } from "../../core/position.ts";
import { type Lesson, teach } from "../../explain/teach.ts";
import { tellAside } from "../../wording/aside.ts";
import { blockersOf, neededGone } from "../../wording/blockers.ts";
import { the } from "../../wording/mentions.ts";
import { countOf } from "../../wording/painting.ts";
import { allOf, anyOf, inWords, joined, phrase, sentences, type Wording } from "../../wording/wording.ts";
import { asPlayed, type Group, groupOf, isPaperTechnique, moveOf, type Told } from "./move.ts";
import { type Causes, whyNotThere, whyNotThese, whyStruck } from "./reasons.ts";

/**
 * A paper move is told as one; any other step keeps the words of its technique. With `striking`, the reader keeps
 * candidates, so a paper move says which to strike.
 */
export function teachPlainly(told: Told, causes: Causes, striking = false): Lesson {
  const { deduction, aside } = told;
  const lesson = teach(deduction, asPlayed(told), aside);
  if (!isPaperTechnique(deduction.technique)) return lesson;
  const reasoning = sentences(tellAside(deduction, aside), tellMove(told, causes));
  return { ...lesson, reasoning, conclusion: striking ? lesson.conclusion : undefined };
}

function tellMove(told: Told, causes: Causes): Wording {
  const { placements, technique } = told.deduction;
  const isAboutCells = isCellConstraint(countOf(told.deduction).truths[0]);
  if (placements.length > 0) return isAboutCells ? tellCell(told, causes) : tellPlace(told, causes, "named");
  if (technique === "pointing" || technique === "claiming") return tellLocked(told, causes);
  return isAboutCells ? tellNakedGroup(told, causes) : tellHiddenGroup(told, causes);
}

/** The reasoning for a single, up to the point where the reader can put a finger on the cell. */
export function tellSingleVeiled(told: Told, causes: Causes): Wording {
  return told.deduction.technique === "naked-single" ? tellCellVeiled(told) : tellPlace(told, causes, "veiled");
}

function goneOf({ deduction, before }: Told): Candidate[] {
  return neededGone(before, countOf(deduction));
}

function lackingIn(position: Position, house: House): Digit[] {
  return DIGITS.filter((digit) => !position.settled[digitIn(house, digit)]);
}

function lacks(house: House, digits: Digit[]): Wording {
  return {
    en: phrase`${the.house(house, "base")} still lacks ${the.digits(digits)}.`,
    de: phrase`In ${the.house(house, "base")} ${digits.length === 1 ? "fehlt" : "fehlen"} noch ${the.digits(digits)}.`,
  };
}

/** One place is left for a digit. */
function tellPlace(told: Told, causes: Causes, cell: "named" | "veiled"): Wording {
  const { house, digits, cells } = groupOf(told);
  const lacking = lackingIn(told.before, house);
  const place = the.place(cells[0]);
  if (lacking.length === 1) {
    const here = cell === "named" ? [": ", place] : undefined;
    return {
      en: phrase`${the.house(house)} lacks only the ${digits[0]}. It goes in the last empty cell${here}.`,
      de: phrase`In ${the.house(house)} fehlt nur noch die ${digits[0]}. Sie gehört in das letzte freie Feld${here}.`,
    };
  }
  const completes = moveOf(told) === "complete";
  return sentences(
    lacks(house, completes ? lacking : digits),
    ...whyNotThere(told.before, goneOf(told), causes, completes),
    cell === "named"
      ? { en: phrase`So the ${digits[0]} goes in ${place}.`, de: phrase`Also gehört die ${digits[0]} in ${place}.` }
      : { en: `Only one cell is left for the ${digits[0]}.`, de: `Für die ${digits[0]} bleibt nur ein Feld.` },
  );
}

/** One digit is left for a cell. */
function tellCell(told: Told, causes: Causes): Wording {
  const { house, digits, cells } = groupOf(told);
  const completes = moveOf(told) === "complete";
  const lacking = completes ? lackingIn(told.before, house) : DIGITS;
  const others = lacking.filter((digit) => digit !== digits[0]);
  return sentences(
    completes ? lacks(house, [...lacking]) : undefined,
    { en: phrase`What fits in ${the.place(cells[0])}?`, de: phrase`Was passt in ${the.place(cells[0])}?` },
    ...whyNotThese(told.before, cells[0], others, causes),
    { en: `That leaves only the ${digits[0]}.`, de: `Es bleibt nur die ${digits[0]}.` },
  );
}

function tellCellVeiled(told: Told): Wording {
  const { house, digits } = groupOf(told);
  const lacking = lackingIn(told.before, house);
  const struck = blockersOf(told.before, goneOf(told)).struck.map(digitOf);
  const seen = lacking.filter((digit) => digit !== digits[0] && !struck.includes(digit));
  const [one, oneStruck] = [seen.length === 1, struck.length === 1];
  const byBoard = {
    en: phrase`One of its empty cells cannot take ${one ? `the ${seen[0]}, which stands` : phrase`${anyOf(seen)}, which stand`} in that cell's row, column or box.`,
    de: phrase`In einem der freien Felder ${one ? "scheidet" : "scheiden"} ${the.digits(seen)} aus, weil sie schon in dessen Zeile, Spalte oder Block ${one ? "steht" : "stehen"}.`,
  };
  const [there, dort] =
    seen.length > 0 ? ["there too", "Dort"] : ["for one of its empty cells", "In einem der freien Felder"];
  const earlier = {
    en: phrase`${oneStruck ? `The ${struck[0]} has` : phrase`The digits ${allOf(struck)} have`} been ruled out ${there}.`,
    de: phrase`${dort} ${oneStruck ? "ist" : "sind"} ${seen.length > 0 ? "auch " : ""}${the.digits(struck)} schon ausgeschlossen.`,
  };
  return sentences(
    lacks(house, lacking),
    seen.length > 0 ? byBoard : undefined,
    struck.length > 0 ? earlier : undefined,
    {
      en: `Only the ${digits[0]} is left for that cell.`,
      de: `Für dieses Feld bleibt nur die ${digits[0]}.`,
    },
  );
}

function tellLocked(told: Told, causes: Causes): Wording {
  const { house, digits, cells } = groupOf(told);
  const taken = constraintHouse(countOf(told.deduction).links[0]);
  return sentences(lacks(house, digits), ...whyNotThere(told.before, goneOf(told), causes, false), {
    en: phrase`The ${digits[0]} fits only in ${the.anyCell(cells)}. Wherever it goes, it lies in ${the.house(taken)} and crosses out the rest of it.`,
    de: phrase`Die ${digits[0]} passt nur in ${the.anyCell(cells)}. In jedem Fall steht sie in ${the.house(taken)} und sperrt dort alle übrigen Felder.`,
  });
}

function tellHiddenGroup(told: Told, causes: Causes): Wording {
  const { house, digits, cells } = groupOf(told);
  const task = {
    en: phrase`Scan ${the.house(house)} for ${allOf(digits)} together.`,
    de: phrase`Scannen Sie ${the.house(house)} nach ${allOf(digits)} zugleich.`,
  };
  return sentences(task, ...whyNotThere(told.before, goneOf(told), causes, true), {
    en: phrase`So ${allOf(digits)} fit only in ${the.cells(cells)}. They fill these ${inWords(cells.length)} cells in some order, and no other digit can go there.`,
    de: phrase`Also passen ${allOf(digits)} nur in ${the.cells(cells)}. Sie füllen diese ${inWords(cells.length)} Felder in irgendeiner Reihenfolge, und keine andere Ziffer hat dort Platz.`,
  });
}

function tellNakedGroup(told: Told, causes: Causes): Wording {
  const { house, digits, cells } = groupOf(told);
  const { struck } = blockersOf(told.before, goneOf(told));
  const fitting = (cell: Cell): Wording => {
    const [left, name] = [anyOf(digitsOf(told.before.open[cell])), the.cell(cell)];
    return { en: phrase`${left} in ${name}`, de: phrase`in ${name} nur ${left}` };
  };
  const fits =
    cells.length === 2
      ? { en: phrase`${anyOf(digits)} in each`, de: phrase`in beiden nur ${anyOf(digits)}` }
      : joined(cells.map(fitting), "; ");
  return sentences(
    {
      en: phrase`Test ${the.cells(cells)} against their rows, columns and boxes.`,
      de: phrase`Prüfen Sie für ${the.cells(cells)}, welche Ziffern schon in Zeile, Spalte und Block stehen.`,
    },
    ...whyStruck(struck, causes),
    {
      en: phrase`That leaves only ${fits}. These ${inWords(cells.length)} cells use up ${allOf(digits)}, so no other cell of ${the.house(house)} can have one of them.`,
      de: phrase`So bleibt ${fits}. Diese ${inWords(cells.length)} Felder verbrauchen ${allOf(digits)}, sodass für den Rest von ${the.house(house)} keine davon übrig bleibt.`,
    },
  );
}

export function tellNote({ house, digits }: Group, where: "cells" | "margin"): Wording {
  if (where === "cells") {
    return {
      en: phrase`Note ${the.digits(digits)} in these cells, in small figures.`,
      de: phrase`Notieren Sie ${the.digits(digits)} klein in diesen Feldern.`,
    };
  }
  return {
    en: phrase`A cell takes only two notes, so note this in the margin beside ${the.house(house)}.`,
    de: phrase`In ein Feld passen nur zwei Notizen, also vermerken Sie das am Rand neben ${the.house(house)}.`,
  };
}
