import { KandidatError } from "../../core/errors.ts";
import type { Translated } from "../../core/language.ts";

const NOT_ALLOWED: Translated = { en: "permission is denied", de: "Die Berechtigung fehlt" };
const NOT_THERE: Translated = {
  en: "there is no such file or folder",
  de: "Diese Datei oder diesen Ordner gibt es nicht",
};

const REASONS: Record<string, Translated> = {
  ENOENT: NOT_THERE,
  ENOTDIR: NOT_THERE,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EISDIR: { en: "it is a folder", de: "Das ist ein Ordner" },
  ENOSPC: { en: "the disk is full", de: "Der Datenträger ist voll" },
  EDQUOT: { en: "the disk quota is used up", de: "Das Speicherkontingent ist erschöpft" },
  EFBIG: { en: "the file would be too large", de: "Die Datei würde zu groß" },
  EROFS: { en: "the disk is read-only", de: "Der Datenträger ist schreibgeschützt" },
  ENAMETOOLONG: { en: "the name is too long", de: "Der Name ist zu lang" },
};

/** Why the operating system refused, as a clause to follow a colon. */
export function reasonOf(error: unknown): Translated {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? { en: message, de: message };
}

/** Without a name, it is standard output that failed. */
export function cannotWrite(error: unknown, name?: string): KandidatError {
  const reason = reasonOf(error);
  return new KandidatError("cannot-write", {
    en: `Cannot write ${name === undefined ? "the output" : `"${name}"`}: ${reason.en}.`,
    de: `${name === undefined ? "Die Ausgabe" : `„${name}“`} lässt sich nicht schreiben: ${reason.de}.`,
  });
}

/** Names the file if the action fails. */
export function writingTo<T>(name: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw cannotWrite(error, name);
  }
}
