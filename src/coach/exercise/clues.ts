/** The task of an exercise, and as much of the way to its step as is to be given away. */

import { FAMILY_OF } from "../../core/catalogue.ts";
import { cellOf, cellsOf, digitOf, digitsAmong } from "../../core/constraints.ts";
import { CELLS, type Digit, kindOf } from "../../core/geometry.ts";
import type { Translated } from "../../core/language.ts";
import type { Picture } from "../../core/picture.ts";
import { teach } from "../../explain/teach.ts";
import { the } from "../../wording/mentions.ts";
import type { SceneDraft } from "../../wording/scene.ts";
import { phrase, sentences, type Wording } from "../../wording/wording.ts";
import { houseTold, type Told } from "../paper/move.ts";
import { draftOfFind, isSingle, places, type Skill } from "./skills.ts";

/** The digit and where to look; the digit alone, or something as vague; nothing. */
export type Help = "place" | "digit" | "none";

/** `lit` is a digit whose candidates are to be highlighted. */
type Clue = SceneDraft & { lit?: Digit };

const WRITE: Translated = { en: "Tap the cell, then the digit.", de: "Tippen Sie auf das Feld, dann auf die Ziffer." };
const STRIKE: Translated = {
  en: "Strike a candidate: tap its cell, then its digit.",
  de: "Streichen Sie einen Kandidaten: erst das Feld, dann die Ziffer.",
};

const WRITE_BY_PATTERN: Translated = {
  en: "Write the digit that it gives: tap the cell, then the digit.",
  de: "Tragen Sie die Ziffer ein, die sich ergibt: erst das Feld, dann die Ziffer.",
};

const SOUGHT: Partial<Record<Skill, Translated>> = {
  "full-house": {
    en: "Find a row, column or box with just one empty cell.",
    de: "Finden Sie eine Zeile, eine Spalte oder einen Block mit nur einem freien Feld.",
  },
  scanning: {
    en: "Find a digit that has just one place left in a box.",
    de: "Finden Sie eine Ziffer, die in einem Block nur noch einen Platz hat.",
  },
  completing: {
    en: "Find a nearly full house in which you can place a digit.",
    de: "Finden Sie eine fast volle Einheit, in der sich eine Ziffer eintragen lässt.",
  },
  lines: {
    en: "Find a digit that has just one place left in a row or column.",
    de: "Finden Sie eine Ziffer, die in einer Zeile oder Spalte nur noch einen Platz hat.",
  },
  "hidden-single": {
    en: "Find a digit that has just one place left in a row, column or box.",
    de: "Finden Sie eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat.",
  },
  "naked-single": {
    en: "Find a cell in which just one digit fits.",
    de: "Finden Sie ein Feld, in das nur noch eine Ziffer passt.",
  },
};

const ANY_PATTERN: Translated = { en: "Find the pattern.", de: "Finden Sie das Muster." };

const KINDS: Readonly<Record<ReturnType<typeof kindOf>, Translated>> = {
  row: { en: "Go through the rows.", de: "Gehen Sie die Zeilen durch." },
  col: { en: "Go through the columns.", de: "Gehen Sie die Spalten durch." },
  box: { en: "Go through the boxes.", de: "Gehen Sie die Blöcke durch." },
};

export const TASK: Translated = { en: "Your turn", de: "Aufgabe" };
export const IDEA: Translated = { en: "The idea", de: "Die Idee" };
export const WHERE: Translated = { en: "Where to look", de: "Wo Sie suchen sollten" };
export const ANSWER: Translated = { en: "The answer", de: "Die Antwort" };

export function taskFor(skill: Skill, find: Told, help: Help): Clue {
  const clue = help === "none" ? undefined : clueFor(skill, find, help);
  const sought = help === "place" ? undefined : (SOUGHT[skill] ?? (help === "none" ? ANY_PATTERN : undefined));
  const how = isSingle(skill) ? (help === "digit" ? undefined : WRITE) : places(find) ? WRITE_BY_PATTERN : STRIKE;
  return {
    ...clue,
    title: TASK,
    text: sentences(sought, clue?.text, help === "place" && clue?.lit ? framed(clue.lit) : undefined, how),
  };
}

function framed(digit: Digit): Translated {
  return { en: `Frames show where the ${digit} fits.`, de: `Rahmen zeigen, wo die ${digit} passt.` };
}

export function clueFor(skill: Skill, find: Told, help: Exclude<Help, "none">): Clue {
  return { title: WHERE, ...(isSingle(skill) ? singleClue(skill, find, help) : patternClue(find, help)) };
}

function singleClue(skill: Skill, find: Told, help: Help): Omit<Clue, "title"> {
  const [house, digit] = [houseTold(find), digitOf(find.deduction.placements[0])];
  const there = the.house(house, "base");
  if (skill === "full-house") {
    const last = {
      en: phrase`${there} has one empty cell left. Which digit does it lack?`,
      de: phrase`In ${there} ist nur noch ein Feld frei. Welche Ziffer fehlt dort?`,
    };
    return { text: help === "place" ? last : KINDS[kindOf(house)] };
  }
  if (skill === "naked-single") {
    const cell = the.cell(cellOf(find.deduction.placements[0]), "special");
    return {
      text:
        help === "place"
          ? { en: phrase`Which digit still fits in ${cell}?`, de: phrase`Welche Ziffer passt noch in ${cell}?` }
          : { en: phrase`Test the cells of ${there}.`, de: phrase`Prüfen Sie die Felder von ${there}.` },
    };
  }
  if (skill === "completing" && help !== "place") {
    return { text: { en: phrase`Try ${there}.`, de: phrase`Versuchen Sie es mit ${there}.` } };
  }
  const cells = CELLS.filter((cell) => find.before.digits[cell] === digit).map((cell): Picture["cells"][number] => ({
    cell,
    role: "other",
  }));
  const text =
    help === "place"
      ? { en: phrase`Where does the ${digit} go in ${there}?`, de: phrase`Wohin gehört die ${digit} in ${there}?` }
      : { en: `Try the ${digit}.`, de: `Versuchen Sie es mit der ${digit}.` };
  return { text, picture: { cells } };
}

function patternClue(find: Told, help: Help): Omit<Clue, "title"> {
  const { technique, placements, eliminations, proof } = find.deduction;
  const { houses, cells, candidates } = draftOfFind(find).picture;
  const pattern = candidates.filter(({ role }) => role !== "eliminate").map(({ candidate }) => candidate);
  // A deadly pattern is found by its own digits, and not by the extra one that it places.
  const digits = digitsAmong(proof.rule === "count" && technique !== "bug" ? (proof.deadly ?? pattern) : pattern);
  const lit = digitsAmong([...placements, ...eliminations]).find((digit) => digits.includes(digit)) ?? digits[0];
  const digit =
    digits.length === 1
      ? { en: `The pattern is about the ${lit}.`, de: `Das Muster betrifft die ${lit}.` }
      : { en: `The ${lit} is part of the pattern.`, de: `Die ${lit} gehört zum Muster.` };
  if (help !== "place") return { text: digit, lit };

  const { start: supposition } = teach(find.deduction, find.before);
  if (supposition) return { text: sentences(digit, supposition), lit };
  const bases = houses.filter(({ role }) => role === "base").map(({ house }) => house);
  const start =
    cells.find(({ role }) => role === "special")?.cell ??
    cells[0]?.cell ??
    cellsOf(pattern)[0] ??
    cellOf(eliminations[0]);
  const inHouses = (shown: number[]): Wording => ({
    en: phrase`Look at ${the.houses(shown, "base")}.`,
    de: phrase`Sehen Sie sich ${the.houses(shown, "base")} an.`,
  });
  const fromCell = {
    en: phrase`Start from ${the.cell(start, "special")}.`,
    de: phrase`Gehen Sie von ${the.cell(start, "special")} aus.`,
  };
  const where = FAMILY_OF[technique] === "subset" ? [houseTold(find)] : bases.slice(0, 3);
  return {
    text: sentences(digit, where.length > 0 && FAMILY_OF[technique] !== "wing" ? inHouses(where) : fromCell),
    lit,
  };
}
