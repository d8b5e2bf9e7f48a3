import { type Fault, type Spoiled, spoil } from "../../collection/spoil.ts";
import { countFilled, toGrid } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import { formatNumber } from "../../core/numbers.ts";
import {
  type Generated,
  type GenerateOptions,
  type GenerationStopped,
  puzzleAt,
  toSeries,
} from "../../generate/generate.ts";
import { optionsToResume, type SearchFlags, watchSearch } from "../streaming/clock.ts";
import { type CreateJob, jsonLine } from "../streaming/job.ts";
import { drawGenerated } from "../views/generated.ts";

export interface GenerateFlags extends Omit<GenerateOptions, "count" | "exclude">, SearchFlags {
  excluded: Set<string>;
  /** Taken in turn. */
  verdict?: (Fault | "unique")[];
}

export const createSeriesJob: CreateJob<GenerateFlags, number> = (flags, display) => {
  const { lang, json, terminal } = display;
  const series = { ...toSeries({ ...flags, lang }), excluded: flags.excluded };
  return {
    run(index) {
      const result = puzzleAt(series, index, { shouldStop: watchSearch(index, flags, display) });
      if (result.status === "stopped") {
        return { text: json ? jsonLine(result) : "", message: tellStop(result, flags, lang), status: 1, last: true };
      }
      const verdict = flags.verdict?.[index % flags.verdict.length];
      const made = verdict && verdict !== "unique" ? withFault(result, verdict) : result;
      if (json) return { text: jsonLine({ ...made, verdict }) };
      const title = { en: `No. ${index + 1}`, de: `Nr. ${index + 1}` }[lang];
      return { text: terminal ? drawGenerated(made, title, display) : `${made.puzzle}\n` };
    },
  };
};

/** The proper puzzle's solution is left out, since it is no solution of this grid, or not the only one. */
function withFault(
  { solution: _, ...proper }: Generated,
  verdict: Fault,
): Omit<Generated, "solution"> & Pick<Spoiled, "source" | "verdict"> {
  const { puzzle, source } = spoil(proper.puzzle, { seed: proper.seed, verdict }) as Spoiled;
  return { ...proper, puzzle, givens: countFilled(toGrid(puzzle)), source, verdict };
}

function tellStop({ index, nearest }: GenerationStopped, flags: GenerateFlags, lang: Language): string {
  const { skip = 0, count, timeLimit } = flags;
  const [found, german] = [index - skip, formatNumber(timeLimit, "de", 6)];
  const resume = optionsToResume(index, flags);
  const sentences: Translated[] = [
    {
      en: `Gave up after ${timeLimit} s without a puzzle that meets the order. Found: ${found} of ${count}.`,
      de: `Nach ${german} s ohne ein passendes Rätsel wurde die Suche beendet. Gefunden: ${found} von ${count}.`,
    },
    {
      en: `Loosen the order, or search for longer with ${resume}.`,
      de: `Lockern Sie den Auftrag, oder suchen Sie länger mit ${resume}.`,
    },
  ];
  if (nearest) {
    const givens = countFilled(toGrid(nearest));
    sentences.push({
      en: `The nearest miss has ${givens} givens:\n${nearest}`,
      de: `Am nächsten kam dieses Rätsel mit ${givens} Vorgaben:\n${nearest}`,
    });
  }
  return sentences.map((sentence) => sentence[lang]).join("\n");
}
