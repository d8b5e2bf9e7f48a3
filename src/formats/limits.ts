import type { Translated } from "../core/language.ts";

/** What keeps time and memory bounded. The number of lines and of puzzles in a text has no limit. */
export const LIMITS = {
  /** Bytes of one line, and characters of one JSON, XML or HTML document or program literal. */
  document: 16 * 1024 * 1024,
  /** Values in one JSON document or literal, and cells of a workbook. */
  values: 2_000_000,
  /** Characters of a line that is no such document: a grid with its notes, a row, a link. */
  record: 64 * 1024,
  /** Brackets or elements inside each other. */
  nesting: 100,
  /** The same in a web page, where unclosed elements pile up. */
  pageNesting: 500,
  /** Characters of a link's compressed part. lz-string cannot stop early, but from this it makes at most some 10 MB. */
  packedLink: 8 * 1024,
  /** Characters that it may unpack to. */
  unpackedLink: 1024 * 1024,
  /** Bytes of a workbook or another ZIP archive. */
  archive: 16 * 1024 * 1024,
  /** Bytes that its parts may unpack to. */
  unpackedArchive: 32 * 1024 * 1024,
} as const;

export const LONG_RECORD: Translated = {
  en: "This line has more than 65,536 characters, which is the limit for one puzzle.",
  de: "Diese Eingabezeile hat mehr als 65.536 Zeichen und überschreitet damit die Grenze für ein Rätsel.",
};

export const ENDLESS_LINE: Translated = {
  en: "This line is longer than the limit of 16 MiB, so reading stops here.",
  de: "Diese Eingabezeile überschreitet die Grenze von 16 MiB, deshalb endet das Lesen hier.",
};

export const LONG_DOCUMENT: Translated = {
  en: "This document is longer than the limit of 16 MiB, so reading stops here. Files with one puzzle a line have no limit.",
  de: "Dieses Dokument überschreitet die Grenze von 16 MiB, deshalb endet das Lesen hier. Für Dateien mit einem Rätsel je Eingabezeile gibt es keine Grenze.",
};

export const MANY_VALUES: Translated = {
  en: "This document holds more than the limit of 2,000,000 values. Files with one puzzle a line have no limit.",
  de: "Dieses Dokument überschreitet die Grenze von 2.000.000 Werten. Für Dateien mit einem Rätsel je Eingabezeile gibt es keine Grenze.",
};

export function tooDeep(levels: number): Translated {
  return {
    en: `This document is nested more deeply than the limit of ${levels} levels.`,
    de: `Dieses Dokument ist tiefer verschachtelt als die erlaubten ${levels} Ebenen.`,
  };
}

export const LONG_LINK: Translated = {
  en: "This link is too large for a classic Sudoku. The limits are 8,192 characters packed and 1 MiB unpacked.",
  de: "Dieser Link ist zu groß für ein klassisches Sudoku. Die Grenzen sind 8.192 Zeichen gepackt und 1 MiB entpackt.",
};

export const LARGE_ARCHIVE: Translated = {
  en: "This workbook or ZIP archive is too large. The limits are 16 MiB packed and 32 MiB unpacked; CSV files have none.",
  de: "Diese Arbeitsmappe oder dieses ZIP-Archiv ist zu groß. Die Grenzen sind 16 MiB gepackt und 32 MiB entpackt; für CSV-Dateien gibt es keine.",
};

export const LARGE_SHEET: Translated = {
  en: "The sheets of this workbook span more than the limit of 2,000,000 cells. Please save the puzzles as CSV.",
  de: "Die Blätter dieser Arbeitsmappe umfassen mehr als die erlaubten 2.000.000 Zellen. Bitte speichern Sie die Rätsel als CSV.",
};
