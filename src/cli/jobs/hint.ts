import type { PuzzleState } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Stage } from "../../lesson/scene.ts";
import { asText } from "../../render/terminal.ts";
import { coach } from "../../solving/hint.ts";
import { type CreateJob, jsonLine } from "../job.ts";
import { stopAfter } from "../shared-options.ts";
import { showHint } from "../views/hint.ts";
import { refusal } from "../views/verdict.ts";

export interface HintFlags {
  /** What --progress holds. It replaces the input's own entries and marks. */
  played?: Omit<PuzzleState, "puzzle">;
  reveal?: Stage;
  details?: boolean;
  uniqueness: boolean;
  timeLimit?: number;
}

const SEARCHING: Translated = { en: "Looking for the easiest digit …", de: "Suche die leichteste Ziffer …" };

export const createJob: CreateJob<HintFlags> = ({ played, reveal, details, uniqueness, timeLimit }, setting) => {
  const { lang, json, terminal, alone } = setting;
  return {
    run(reading) {
      const isLate = stopAfter(timeLimit);
      const shouldStop = (): boolean => {
        setting.showProgress(SEARCHING[lang]);
        return isLate?.() ?? false;
      };
      const { result, scenes } = coach({ ...reading, ...played }, { reveal, details, uniqueness, lang, shouldStop });
      if (!("stages" in result)) return refusal(result, setting);
      const status = result.status === "stuck" ? 1 : 0;
      if (json) return { text: jsonLine(result), status };
      return {
        text: asText([...(terminal ? showHint(result, scenes, setting) : result.stages), ...(alone ? [] : [""])]),
        status,
      };
    },
  };
};
