import { asText } from "../../render/terminal.ts";
import { explain } from "../../solving/explain.ts";
import { selectTechniques } from "../../solving/selection.ts";
import { type CreateJob, jsonLine } from "../job.ts";
import { stopAfter, type TechniqueChoice } from "../shared-options.ts";
import { showPath } from "../views/path.ts";
import { refusal } from "../views/verdict.ts";

export interface ExplainFlags extends TechniqueChoice {
  details?: boolean;
  timeLimit?: number;
}

export const createJob: CreateJob<ExplainFlags> = ({ technique, uniqueness, details = false, timeLimit }, setting) => {
  const { lang, json, alone } = setting;
  const options = { techniques: technique, uniqueness, details, lang };
  // An unknown name is refused before any input is read.
  selectTechniques(options);
  return {
    run(reading) {
      let found = 0;
      const onStep = (_step: unknown, empty: number): void => {
        found++;
        setting.showProgress(
          { en: `Step ${found}, empty cells: ${empty}`, de: `Schritt ${found}, freie Felder: ${empty}` }[lang],
        );
      };
      const result = explain(reading, { ...options, onStep, shouldStop: stopAfter(timeLimit) });
      if (!("steps" in result)) return refusal(result, setting);
      const text = json ? jsonLine(result) : asText(showPath(result, details, setting)) + (alone ? "" : "\n");
      return { text, status: result.status === "solved" ? 0 : 1 };
    },
  };
};
