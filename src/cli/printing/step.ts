/** `draw` without `--board`: the picture of one step. */

import { TECHNIQUES, type Technique } from "../../core/catalogue.ts";
import { KandidatError } from "../../core/errors.ts";
import { isUnreadable, type PuzzleInput } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Step } from "../../core/step.ts";
import { type ExplainResult, explain } from "../../explain/explain.ts";
import { PATH_TECHNIQUES, selectTechniques } from "../../explain/selection.ts";
import { verify } from "../../explain/verify.ts";
import { parsedJson } from "../../formats/internal.ts";
import { type Drawable, type DrawOptions, drawStep } from "../../print/draw-step.ts";
import { lineInput, type NumberedLine } from "../io/line-cutter.ts";
import { requireWritable, writeFiles } from "../io/output-file.ts";
import { requirePlaceholders } from "../io/output-names.ts";
import { readPuzzles } from "../io/puzzles.ts";
import type { Session } from "../session.ts";
import { watchClock } from "../streaming/clock.ts";
import { jsonLine } from "../streaming/job.ts";
import { refusal } from "../views/verdict.ts";
import type { DrawFlags } from "./draw-options.ts";
import { formatOfFile } from "./formats.ts";

/** Which step to draw: the `number`-th of those that use one of the techniques. */
interface WantedStep {
  number: number;
  techniques: readonly Technique[];
}

export async function drawOneStep(inputs: string[], flags: DrawFlags, session: Session): Promise<void> {
  const { lang, json } = session.display;
  const { step: number = 1, output = "-", candidates, caption } = flags;
  const wanted = { number, techniques: selectTechniques({ techniques: flags.technique }, TECHNIQUES, []) };
  const isPng = output !== "-" && formatOfFile("--output", output, ["svg", "png"]) === "png";
  if (output !== "-") {
    requirePlaceholders(output, []);
    requireWritable(output);
  }
  const result = flags.result ? await readResult(inputs, session) : await solvePuzzle(inputs, wanted, flags, session);
  if (!result) return;

  const matches = result.steps.filter(({ technique }) => wanted.techniques.includes(technique));
  if (matches.length < number) {
    session.say(tellMissing(result, matches.length, wanted)[lang]);
    return session.report(1);
  }
  const index = result.steps.indexOf(matches[number - 1]);
  const svg = drawStep(result, index, { lang, candidates, caption } as DrawOptions);
  const data = isPng ? await (await import("./png.ts")).toPng(svg) : svg;
  if (output !== "-") await writeFiles([{ name: output, data }]);
  const drawn = { status: "drawn", puzzle: result.puzzle, step: index + 1, technique: result.steps[index].technique };
  if (json) await session.write(jsonLine({ ...drawn, ...(output === "-" ? { svg } : { file: output }) }));
  else if (output === "-") await session.write(svg);
}

async function onlyOne<T>(items: AsyncIterable<T>): Promise<T> {
  const found: T[] = [];
  for await (const item of items) {
    if (found.push(item) === 1) continue;
    throw new KandidatError("several-inputs", {
      en: "draw makes one picture, but the input holds more than one puzzle.",
      de: "draw zeichnet ein einziges Bild, die Eingabe enthält aber mehr als ein Rätsel.",
    });
  }
  return found[0];
}

async function solvePuzzle(
  inputs: string[],
  wanted: WantedStep,
  flags: DrawFlags,
  session: Session,
): Promise<Drawable | undefined> {
  const { reading, locate } = await onlyOne(readPuzzles(session, inputs, flags.from));
  const result = isUnreadable(reading) ? reading : explainUpTo(reading, wanted, flags, session);
  if ("steps" in result) return result;
  // Standard output is for the picture, so only JSON may put anything else there.
  const { text = "", message, status = 1 } = refusal(result, { ...session.display, terminal: false });
  if (session.display.json) await session.write(text);
  else if (message && !isUnreadable(result)) session.say(locate(message));
  session.report(status);
  return undefined;
}

/** The usual path, with any technique that is used only on request, and no further than the step that is wanted. */
function explainUpTo(
  puzzle: PuzzleInput,
  wanted: WantedStep,
  { technique, timeLimit }: DrawFlags,
  session: Session,
): ExplainResult {
  const isLate = watchClock(session.watcher, timeLimit);
  let found = 0;
  return explain(puzzle, {
    lang: session.display.lang,
    techniques: [...PATH_TECHNIQUES, ...selectTechniques({ techniques: technique })],
    onStep: (step: Step) => {
      if (wanted.techniques.includes(step.technique)) found++;
    },
    shouldStop: () => found >= wanted.number || isLate?.() === true,
  });
}

async function readResult(inputs: string[], session: Session): Promise<Drawable | undefined> {
  const { lang } = session.display;
  const [line] = await onlyOne(lineInput(inputs, lang).items<NumberedLine>());
  // `verify` says what it expected in place of anything that is not JSON.
  const result = isUnreadable(line) ? undefined : parsedJson(line.text);
  const verification = verify(result, { lang });
  if (verification.valid) return { steps: [], ...(result as Omit<Drawable, "steps">) };
  const { step, message } = verification;
  const unproved = { en: `Step ${step} is not proved. `, de: `Schritt ${step} ist nicht bewiesen. ` };
  session.say(isUnreadable(line) ? line.message : `${step > 0 ? unproved[lang] : ""}${message}`);
  session.report(step > 0 ? 1 : 2);
  return undefined;
}

function tellMissing(result: Drawable, matches: number, { number, techniques }: WantedStep): Translated {
  const used = TECHNIQUES.filter((name) => result.steps.some(({ technique }) => technique === name)).join(", ");
  if ("stopped" in result) {
    return {
      en: "The search was stopped before it reached that step.",
      de: "Die Suche wurde beendet, bevor sie diesen Schritt erreicht hat.",
    };
  }
  if (used === "") return { en: "There is no step to draw.", de: "Es gibt keinen Schritt zu zeichnen." };
  if (matches === 0) {
    return {
      en: `No step uses that technique. The steps use: ${used}. For a step off this path, pipe "kandidat steps --json" into "kandidat draw --result".`,
      de: `Kein Schritt verwendet diese Technik. Verwendet werden: ${used}. Für einen Schritt abseits dieses Wegs leiten Sie „kandidat steps --json“ an „kandidat draw --result“ weiter.`,
    };
  }
  const chosen = techniques.length < TECHNIQUES.length;
  return {
    en: `There is no step ${number}${chosen ? " with that technique" : ""}: the last is step ${matches}.`,
    de: `Es gibt keinen Schritt ${number}${chosen ? " mit dieser Technik" : ""}: Der letzte ist Schritt ${matches}.`,
  };
}
