/** What a format cannot hold, and how that is told. */

import { ALL_NINE, SIZE } from "../core/bits.ts";
import { bitOf, CELLS } from "../core/geometry.ts";
import type { Sheet } from "../core/input.ts";
import type { Language, Translated } from "../core/language.ts";
import { allowedMarks } from "../core/marks.ts";
import type { OutputFormat } from "./reading.ts";

/**
 * - `entries`: the player's digits were left out.
 * - `marks`: pencil marks were left out.
 * - `givens`: entries or lone candidates were written, but will be read back as givens.
 * - `names`, `solutions`: what came with the puzzles as these was left out.
 * - `columns`: so were the further columns of their table.
 */
export type Loss = "entries" | "marks" | "givens" | "names" | "solutions" | "columns";

export function describeLoss(loss: Loss, to: OutputFormat, lang: Language): string {
  const sentences: Record<Loss, Translated> = {
    entries: {
      en: `The format "${to}" cannot hold entries, so they were left out.`,
      de: `Das Format „${to}“ kann keine Einträge aufnehmen, deshalb fehlen sie.`,
    },
    marks: {
      en: `The format "${to}" cannot hold these pencil marks, so they were left out.`,
      de: `Das Format „${to}“ kann diese Notizen nicht aufnehmen, deshalb fehlen sie.`,
    },
    names: {
      en: 'The names were left out. The formats table, json, sdk and opensudoku hold them, and so does line with the option "names".',
      de: "Die Namen fehlen. Die Formate table, json, sdk und opensudoku nehmen sie auf, ebenso line mit der Option „names“.",
    },
    solutions: {
      en: "The solutions were left out. The formats table and json hold them.",
      de: "Die Lösungen fehlen. Die Formate table und json nehmen sie auf.",
    },
    columns: {
      en: "The further columns of the table were left out.",
      de: "Die weiteren Spalten der Tabelle fehlen.",
    },
    givens: {
      en: `In the format "${to}", some entries or lone candidates look like givens, and will be read back as such.`,
      de: `Im Format „${to}“ sehen manche Einträge oder einzelne Kandidaten wie Vorgaben aus und werden auch so wieder eingelesen.`,
    },
  };
  return sentences[loss][lang];
}

/** For formats that list each cell's candidates: a cell without marks gets all that the digits allow. */
export function masksOf({ digits, marks }: Sheet): Uint16Array {
  return allowedMarks(digits).map((allowed, cell) =>
    digits[cell] ? bitOf(digits[cell]) : marks?.[cell] || allowed || ALL_NINE,
  );
}

function hasEntries({ givens, digits }: Sheet): boolean {
  return digits !== givens && digits.some((digit, cell) => digit !== givens[cell]);
}

/** Marks that only repeat what the digits allow are no loss: every reader works them out again. */
export function allButGivens(sheet: Sheet): Loss[] {
  const { digits, marks } = sheet;
  const differs = (allowed: number, cell: number) => !digits[cell] && marks?.[cell] !== 0 && marks?.[cell] !== allowed;
  const lost: Loss[] = hasEntries(sheet) ? ["entries"] : [];
  return marks && allowedMarks(digits).some(differs) ? [...lost, "marks"] : lost;
}

/** A format that lists struck candidates cannot add one that a digit rules out. */
export function impossibleMarks({ digits, marks }: Sheet): Loss[] {
  return marks && allowedMarks(digits).some((allowed, cell) => !digits[cell] && marks[cell] & ~allowed)
    ? ["marks"]
    : [];
}

export function loneCandidates(sheet: Sheet): Loss[] {
  const masks = masksOf(sheet);
  return CELLS.some((cell) => !sheet.digits[cell] && SIZE[masks[cell]] === 1) ? ["givens"] : [];
}

export function solvedCells(sheet: Sheet): Loss[] {
  return hasEntries(sheet) ? ["givens"] : loneCandidates(sheet);
}
