/** The placeholders in `--output`, and the files that they stand for. */

import { resolve } from "node:path";
import sanitize from "sanitize-filename";
import { KandidatError } from "../../core/errors.ts";
import { listAll } from "../../core/language.ts";
import { flag } from "../arguments/command.ts";
import { filesLike } from "./wildcards.ts";

export const NUMBER = "{n}";
export const NAME = "{name}";
const PLACEHOLDER = /\{[^{}]*\}/g;
const MOST_NAMED = 6;

export const OVERWRITE = flag("--overwrite", {
  en: "replace an earlier run's numbered files, and delete those that are left over",
  de: "die nummerierten Dateien eines früheren Laufs ersetzen und die überzähligen löschen",
});

interface FileSeries {
  names: string[];
  /** An earlier run's files that none of `names` replaces. */
  leftovers: string[];
}

/** Any other would end up in the file's name as it stands. */
export function requirePlaceholders(output: string, known: readonly string[], flag = "--output"): void {
  const unknown = output.match(PLACEHOLDER)?.find((placeholder) => !known.includes(placeholder));
  if (unknown === undefined) return;
  const advice =
    known.length > 0
      ? { en: `It may hold ${listAll(known, "en")}.`, de: `Erlaubt sind: ${listAll(known, "de")}.` }
      : { en: "Only one file is written here.", de: "Hier wird nur eine Datei geschrieben." };
  throw new KandidatError("invalid-option", {
    en: `${flag} has the unknown placeholder ${unknown}. ${advice.en}`,
    de: `${flag} enthält den unbekannten Platzhalter ${unknown}. ${advice.de}`,
  });
}

/** `index` counts from 0. Leading zeros make the names sort in order. */
export function numberedName(output: string, index: number, count: number): string {
  return output.replaceAll(NUMBER, String(index + 1).padStart(String(count).length, "0"));
}

/** Throws if the files would mix with those of an earlier run, unless that is to be overwritten. */
export function fileSeries(output: string, count: number, overwrite = false): FileSeries {
  const names = Array.from({ length: count }, (_, index) => numberedName(output, index, count));
  const leftovers = output.includes(NUMBER) ? leftoversOf(output, names) : [];
  if (leftovers.length === 0 || overwrite) return { names, leftovers };
  const shown =
    leftovers.length > MOST_NAMED ? [...leftovers.slice(0, MOST_NAMED - 1), "…", leftovers.at(-1)] : leftovers;
  throw new KandidatError("leftover-files", {
    en: `Files of an earlier run would be left among the new ones: ${shown.join(", ")}. Choose another name, or add --overwrite to delete them.`,
    de: `Dateien eines früheren Laufs blieben zwischen den neuen liegen: ${shown.join(", ")}. Wählen Sie einen anderen Namen, oder löschen Sie sie mit --overwrite.`,
  });
}

/** A file for each puzzle's name. What a file's name cannot hold becomes a hyphen, so no name leads into another folder. */
export function namedFiles(output: string, puzzleNames: readonly (string | undefined)[]): FileSeries {
  const seen = new Map<string, number>();
  const names = puzzleNames.map((name, index) => {
    if (!name) {
      throw new KandidatError("unnamed-puzzle", {
        en: `Puzzle ${index + 1} has no name to put in place of ${NAME}. Use ${NUMBER} instead.`,
        de: `Rätsel ${index + 1} hat keinen Namen, der für ${NAME} stehen könnte. Verwenden Sie stattdessen ${NUMBER}.`,
      });
    }
    const file = numberedName(output, index, puzzleNames.length).replaceAll(NAME, () =>
      sanitize(name, { replacement: "-" }),
    );
    // Windows and macOS do not tell these apart, and the files may be copied there.
    const key = file.normalize().toLowerCase();
    const earlier = seen.get(key);
    seen.set(key, index + 1);
    if (!earlier) return file;
    throw new KandidatError("same-name", {
      en: `Puzzles ${earlier} and ${index + 1} would both be written to "${file}". Rename one, or add ${NUMBER} to --output.`,
      de: `Die Rätsel ${earlier} und ${index + 1} kämen beide in die Datei „${file}“. Benennen Sie eines um, oder ergänzen Sie ${NUMBER} in --output.`,
    });
  });
  return { names, leftovers: [] };
}

function leftoversOf(output: string, names: readonly string[]): string[] {
  const written = new Set(names.map((name) => resolve(name)));
  // Names of one series differ in their numbers only.
  const parts = resolve(output).split(NUMBER);
  const series = new RegExp(`^${parts.map((part) => part.replace(/\W/g, "\\$&")).join("\\d+")}$`);
  const isLeft = (file: string): boolean => series.test(resolve(file)) && !written.has(resolve(file));
  return filesLike(output.replaceAll(NUMBER, "*")).filter(isLeft);
}
