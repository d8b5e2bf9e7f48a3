/** `check` without a step: marks the answers that were handed in. */

import { type MarkResult, mark } from "../../collection/mark.ts";
import { type CellDigit, toCell } from "../../core/grid.ts";
import { isUnreadable } from "../../core/input.ts";
import type { Language, Translated } from "../../core/language.ts";
import { read } from "../../formats/index.ts";
import type { Reading } from "../../formats/internal.ts";
import { asText, colorsFor, wrap } from "../../render/terminal.ts";
import { the } from "../../wording/mentions.ts";
import { tellVerdict } from "../../wording/verdict.ts";
import { allOf, phrase, plainText, sentences, type Wording } from "../../wording/wording.ts";
import { printable } from "../io/printable.ts";
import { type CreateJob, jsonLine, type Outcome } from "../streaming/job.ts";

export const MARKS = {
  solved: { en: "solved", de: "gelöst" },
  open: { en: "open", de: "unfertig" },
  mistake: { en: "mistake", de: "fehlerhaft" },
  improper: { en: "faulty puzzle", de: "Rätsel fehlerhaft" },
  unreadable: { en: "unreadable", de: "unlesbar" },
} as const satisfies Record<string, Translated>;

export type Mark = keyof typeof MARKS;

/** Further wrong digits are only counted. */
const MOST_NAMED = 4;

const NO_ANSWER: Translated = { en: "The answer cannot be read.", de: "Die Antwort ist nicht lesbar." };

/** `answer` is what --progress holds. It replaces the input's own. */
export const createMarkJob: CreateJob<{ answer?: string }, Reading, Mark> = ({ answer }, display) => {
  const { lang, json, terminal, columns } = display;
  const colors = colorsFor(display.color);
  const show = (result: MarkResult, index: number): Outcome<Mark> => {
    const note = result.status in MARKS ? (result.status as Mark) : "improper";
    const status = note === "solved" ? 0 : note === "unreadable" ? 2 : 1;
    if (json) return { text: jsonLine(result), note, status };
    const name = result.name ?? { en: `No. ${index + 1}`, de: `Nr. ${index + 1}` }[lang];
    const details = tell(result, lang);
    if (!terminal) return { text: `${result.status}\t${name}\t${details}\n`, note, status };
    const word = (status === 0 ? colors.green : colors.red)(MARKS[note][lang]);
    const below = details ? wrap(printable(details), columns - 2).map((line) => `  ${line}`) : [];
    return { text: asText([`${colors.bold(printable(name))}: ${word}`, ...below]), note, status };
  };
  return {
    unreadable: show,
    run(reading, index) {
      const written = answer ?? reading.solution;
      // An answer may be written in any layout of one line, or have been rounded by a spreadsheet.
      const [grid] = written && !/^[\d.]{81}$/.test(written) ? read(written, { lang }) : [];
      if (!grid || !isUnreadable(grid))
        return show(mark({ ...reading, solution: grid?.progress ?? written }, { lang }), index);
      const message = `${NO_ANSWER[lang]} ${grid.message}`;
      return show({ status: "unreadable", line: reading.line, message, name: reading.name }, index);
    },
  };
};

function tell(result: MarkResult, lang: Language): string {
  if (isUnreadable(result)) return result.message;
  if (!("mistakes" in result)) return tellVerdict(result)[lang];
  const empty = result.answer.split(".").length - 1;
  const told = sentences(
    listed({ en: "Changed givens", de: "Veränderte Vorgaben" }, result.changedGivens),
    listed({ en: "Wrong digits", de: "Falsche Ziffern" }, result.mistakes),
    empty > 0 ? { en: `Empty cells: ${empty}.`, de: `Freie Felder: ${empty}.` } : undefined,
  );
  return plainText(told, lang);
}

function listed(label: Translated, digits: readonly CellDigit[]): Wording {
  if (digits.length === 0) return undefined;
  const shown = digits.length > MOST_NAMED + 1 ? digits.slice(0, MOST_NAMED) : digits;
  const rest = digits.length - shown.length;
  const items = shown.map((one) => phrase`${one.digit} in ${the.cell(toCell(one))}`);
  return phrase`${label}: ${allOf(rest > 0 ? [...items, { en: `${rest} more`, de: `${rest} weitere` }] : items)}.`;
}
