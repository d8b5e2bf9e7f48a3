import { type Language, listAll, type Translated } from "../../core/language.ts";
import { type Assumption, type Verification, verify } from "../../explain/verify.ts";
import { plainText, sentences, type Wording } from "../../wording/wording.ts";
import type { Command, FlagsOf } from "../arguments/command.ts";
import { JOBS, SKIP } from "../arguments/shared-options.ts";
import { lineInput, type NumberedLine } from "../io/line-cutter.ts";
import { type CreateJob, type Job, jsonLine } from "../streaming/job.ts";
import { stream } from "../streaming/stream.ts";

const OPTIONS = [JOBS, SKIP];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: {
    usage: "[file...]",
    help: {
      en: "the JSON Lines of explain, hint or steps; standard input if there is none, or for -",
      de: "die JSON Lines von explain, hint oder steps; ohne Angabe oder für - die Standardeingabe",
    },
  },
  options: OPTIONS,
  examples: ["kandidat explain puzzles.sdm --json | kandidat verify"],
  async run(inputs, options, session) {
    await stream(session, lineInput(inputs, session.display.lang), { createJob, options });
  },
};

const NOT_JSON: Translated = {
  en: "This line is not JSON. Write the steps with --json.",
  de: "Diese Eingabezeile ist kein JSON. Geben Sie die Schritte mit --json aus.",
};

const FILLS: Translated = { en: "They fill the grid.", de: "Sie füllen das Gitter." };
const DOES_NOT_FILL: Translated = { en: "They do not fill the grid.", de: "Sie füllen das Gitter nicht." };

const ASSUMPTIONS: Record<Assumption, Translated> = {
  progress: { en: "the digits already entered", de: "die schon eingetragenen Ziffern" },
  candidates: { en: "the pencil marks", de: "die Notizen" },
};

export const createJob: CreateJob<object, NumberedLine> = (_options, { lang, json }) => {
  const unreadable: Required<Job>["unreadable"] = (problem) => ({
    text: json ? jsonLine({ valid: false, step: 0, ...problem }) : "unreadable\n",
  });
  return {
    unreadable,
    run({ line, text }, index) {
      let result: unknown;
      try {
        result = JSON.parse(text);
      } catch {
        const message = NOT_JSON[lang];
        return { ...unreadable({ status: "unreadable", line, message }, index), message, status: 2 };
      }
      const verification = verify(result, { lang });
      return {
        text: json ? jsonLine(verification) : `${plainText(tell(verification), lang)}\n`,
        status: verification.valid ? 0 : 1,
      };
    },
  };
};

function tell(verification: Verification): Wording {
  if (verification.valid) {
    const { steps, complete, assumes } = verification;
    const reach = steps === 0 ? undefined : complete ? FILLS : DOES_NOT_FILL;
    const trusted = (lang: Language): string =>
      listAll(
        assumes.map((assumption) => ASSUMPTIONS[assumption][lang]),
        lang,
      );
    const trust = { en: `Taken on trust: ${trusted("en")}.`, de: `Ungeprüft übernommen: ${trusted("de")}.` };
    const count = { en: `Valid. Steps checked: ${steps}.`, de: `Gültig. Geprüfte Schritte: ${steps}.` };
    return sentences(count, reach, assumes.length > 0 ? trust : undefined);
  }
  const { step, message } = verification;
  if (step === 0) return { en: `Refused. ${message}`, de: `Abgelehnt. ${message}` };
  return { en: `Refused at step ${step}. ${message}`, de: `Abgelehnt in Schritt ${step}. ${message}` };
}
