/** Reasons that several formats share. */

import type { Cell } from "../core/geometry.ts";
import { toRowCol } from "../core/grid.ts";
import type { Translated } from "../core/language.ts";
import { ReadFault } from "./reading.ts";

/** A piece of the input for a message: short, and without characters that would steer a terminal. */
export function excerpt(text: string, longest = 24): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return shown.replace(/[^ -~¡-ɏ…]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function wrongCellCount(count: number): ReadFault {
  const size = [4, 6, 12, 16, 25].find((side) => side * side === count);
  return new ReadFault({
    en: `A grid has 81 cells, but this one has ${count}.${size ? ` If it is a ${size}×${size} puzzle: only 9×9 is supported.` : ""}`,
    de: `Ein Gitter hat 81 Felder, dieses aber hat ${count}.${size ? ` Falls es ein ${size}×${size}-Rätsel ist: Unterstützt wird nur 9×9.` : ""}`,
  });
}

export function wrongRowCount(count: number): ReadFault {
  return new ReadFault({
    en: `A grid has 9 rows, but this one has ${count}.`,
    de: `Ein Gitter hat 9 Zeilen, dieses aber hat ${count}.`,
  });
}

/** `row` counts from 0. */
export function wrongRowLength(row: number, count: number, line?: number): ReadFault {
  return new ReadFault(
    {
      en: `A row has 9 cells, but row ${row + 1} of this grid has ${count}.`,
      de: `Eine Zeile hat 9 Felder, Zeile ${row + 1} dieses Gitters aber hat ${count}.`,
    },
    line,
  );
}

export function strayCell(cell: Cell, text: string, line?: number): ReadFault {
  const [{ row, col }, shown] = [toRowCol(cell), excerpt(text)];
  return new ReadFault(
    {
      en: `Row ${row}, column ${col} holds "${shown}", which is neither a digit from 1 to 9 nor an empty cell.`,
      de: `In Zeile ${row}, Spalte ${col} steht „${shown}“, also weder eine Ziffer von 1 bis 9 noch ein leeres Feld.`,
    },
    line,
  );
}

export function noCandidateLeft(cell: Cell): ReadFault {
  const { row, col } = toRowCol(cell);
  return new ReadFault({
    en: `Row ${row}, column ${col} has neither a digit nor a candidate left.`,
    de: `In Zeile ${row}, Spalte ${col} steht weder eine Ziffer noch ein Kandidat.`,
  });
}

export function otherSize(size: number, line?: number): ReadFault {
  return new ReadFault(
    {
      en: `This is a ${size}×${size} puzzle. Only 9×9 is supported.`,
      de: `Das ist ein ${size}×${size}-Rätsel. Unterstützt wird nur 9×9.`,
    },
    line,
  );
}

export function variant(name: string, line?: number): ReadFault {
  return new ReadFault(
    {
      en: `This is a variant with further rules ("${excerpt(name)}"). Only classic Sudoku is supported.`,
      de: `Das ist eine Variante mit zusätzlichen Regeln („${excerpt(name)}“). Unterstützt wird nur klassisches Sudoku.`,
    },
    line,
  );
}

/** For a format that only programs write, where no finer reason would help. */
export function damaged(format: string, line?: number): ReadFault {
  return new ReadFault(
    {
      en: `This ${format} puzzle is damaged or cut short. Please copy it again in full.`,
      de: `Dieses ${format}-Rätsel ist beschädigt oder unvollständig. Bitte kopieren Sie es noch einmal ganz.`,
    },
    line,
  );
}

export function unknownVersion(format: string, version: string): ReadFault {
  return new ReadFault({
    en: `This ${format} format has version "${excerpt(version)}", which is not known here. Please update Kandidat.`,
    de: `Dieses ${format}-Format hat die Version „${excerpt(version)}“, die hier nicht bekannt ist. Bitte aktualisieren Sie Kandidat.`,
  });
}

export const PICTURE: Translated = {
  en: "This is a picture, not a text. Scanning reads photos and screenshots in JPEG, PNG and WebP; please save it as one of these and scan it.",
  de: "Das ist ein Bild und kein Text. Beim Scannen werden Fotos und Bildschirmfotos in JPEG, PNG und WebP gelesen; bitte speichern Sie es in einem dieser Formate und scannen Sie es.",
};

/** For a program that offers the formats as a list. Every message names the flag as the object of "use" or "verwenden". */
export function withoutFlags({ en, de }: Translated): Translated {
  const flag = /--from (\w+)/g;
  return { en: en.replace(flag, 'the format "$1"'), de: de.replace(flag, "das Format „$1“") };
}
