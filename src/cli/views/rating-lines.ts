/** A rating as one line for another program. */

import type { Unreadable } from "../../core/input.ts";
import type { Language, Translated } from "../../core/language.ts";
import type { TechniquesNeeded } from "../../explain/techniques-needed.ts";
import { asCsvText, CSV_START, quotedName } from "../../formats/internal.ts";
import type { LevelRating, Rating } from "../../rating/index.ts";
import type { ImproperResult, StoppedVerdict } from "../../solver/index.ts";
import { printable } from "../io/printable.ts";

/** The flags that choose the columns. */
export interface RateFlags {
  levelOnly?: boolean;
  techniques?: boolean;
}

export type Rated = (Rating | LevelRating) & Partial<Pick<TechniquesNeeded, "techniques">>;

export type RateResult = Rated | ImproperResult | StoppedVerdict | Unreadable;

const LEVEL_COLUMNS = ["puzzle", "status", "level"];
const COLUMNS = [...LEVEL_COLUMNS, "minutes", "extrapolated", "er", "ep", "ed", "hardest", "atLeast", "sl", "slClass"];

/** A German spreadsheet splits at semicolons, and would take 7.1 for the seventh of January. */
const SEPARATOR: Translated = { en: ",", de: ";" };

const decimalFormats: Partial<Record<Language, Intl.NumberFormat>> = {};

function decimal(value: number, lang: Language): string {
  decimalFormats[lang] ??= new Intl.NumberFormat(lang, { minimumFractionDigits: 1, useGrouping: false });
  return decimalFormats[lang].format(value);
}

/** "7.1/1.2/1.2", which is written with points in every language. */
export function explainerTriple({ se: { er, ep, ed } }: Rating): string {
  return [er, ep, ed].map((value) => value.toFixed(1)).join("/");
}

export function plainLine(result: Rated): string {
  const fields: (string | number)[] = [result.puzzle, result.level];
  if ("se" in result)
    fields.push(explainerTriple(result), result.minutes.toFixed(1), result.sl.value, result.hardest ?? "-");
  if (result.techniques) fields.push(Object.keys(result.techniques).join(",") || "-");
  return `${fields.join(" ")}${result.atLeast ? " at-least" : ""}${quotedName(result.name)}\n`;
}

export function csvHeader({ levelOnly, techniques }: RateFlags, lang: Language): string {
  const columns = [...(levelOnly ? LEVEL_COLUMNS : COLUMNS), ...(techniques ? ["techniques"] : []), "name"];
  return `${CSV_START[lang]}${columns.join(SEPARATOR[lang])}\n`;
}

export function csvLine(result: RateResult, flags: RateFlags, lang: Language, forTerminal: boolean): string {
  const figures = csvFields(result, lang);
  const fields = (flags.levelOnly ? LEVEL_COLUMNS : COLUMNS).map((_, index) => figures[index] ?? "");
  if (flags.techniques) fields.push(result.status ? "" : Object.keys(result.techniques ?? {}).join(" "));
  const name = ("name" in result && result.name) || "";
  fields.push(asCsvText(forTerminal ? printable(name) : name));
  return `${fields.join(SEPARATOR[lang])}\n`;
}

function csvFields(result: RateResult, lang: Language): (string | number | boolean | undefined)[] {
  if (result.status) return ["puzzle" in result ? result.puzzle : "", result.status];
  const start = [result.puzzle, "unique", result.level];
  if (!("se" in result)) return start;
  const { minutes, extrapolated, se, sl, hardest, atLeast = false } = result;
  const [time, er, ep, ed] = [minutes, se.er, se.ep, se.ed].map((value) => decimal(value, lang));
  return [...start, time, extrapolated, er, ep, ed, hardest, atLeast, sl.value, sl.class];
}
