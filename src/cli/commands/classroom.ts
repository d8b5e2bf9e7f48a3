import { DIAGRAM_NAMES, diagramSvg } from "../../classroom/diagrams.ts";
import { type ClassroomResult, classroom } from "../../classroom/index.ts";
import { CLASSROOM_WORDS } from "../../classroom/words.ts";
import { isUnreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Reading } from "../../formats/internal.ts";
import { asText } from "../../render/terminal.ts";
import { solve } from "../../solver/index.ts";
import { tellVerdict } from "../../wording/verdict.ts";
import { type Command, type FlagsOf, flag, oneOf, option } from "../arguments/command.ts";
import { FROM } from "../arguments/shared-options.ts";
import { type LocatedReading, readPuzzles } from "../io/puzzles.ts";
import type { Session } from "../session.ts";
import { jsonLine } from "../streaming/job.ts";

const OPTIONS = [
  flag("--trace", {
    en: "show the exclusion array for each call of the check",
    de: "bei jedem Aufruf von pruefen das Array ausschluss zeigen",
  }),
  option("--diagram <name>", oneOf(DIAGRAM_NAMES), {
    en: "write the Nassi–Shneiderman diagram of main or pruefen as SVG; the app (kandidat serve) steps through both at #/classroom",
    de: "das Struktogramm von main oder pruefen als SVG ausgeben; die App (kandidat serve) geht unter #/classroom beide Schritt für Schritt durch",
  }),
  FROM,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: {
    usage: "[file]",
    help: {
      en: "the puzzle, in any layout (default: sudoku.dat)",
      de: "das Rätsel in beliebiger Form (Standard: sudoku.dat)",
    },
  },
  options: OPTIONS,
  examples: [
    "kandidat classroom",
    "kandidat classroom aufgabe.dat --trace --lang de",
    "kandidat classroom --diagram pruefen --lang de > pruefen.svg",
    "kandidat generate --method classroom | kandidat classroom -",
  ],
  async run(inputs, { trace = false, from, diagram }, session) {
    const { json, lang } = session.display;
    if (diagram) {
      const svg = diagramSvg(diagram, lang);
      await session.write(json ? jsonLine({ diagram, svg }) : svg);
      return;
    }
    const puzzles = readPuzzles(session, inputs.length > 0 ? inputs : ["sudoku.dat"], from);
    // The exercise greets before it opens the file, and so even if there is none.
    if (!json) await session.write(asText([CLASSROOM_WORDS[lang].greeting]));
    for await (const { reading, locate } of puzzles) {
      if (!isUnreadable(reading)) await runExercise(reading, locate, trace, session);
      else if (json) await session.write(jsonLine(reading));
    }
  },
};

async function runExercise(
  reading: Reading,
  locate: LocatedReading["locate"],
  trace: boolean,
  session: Session,
): Promise<void> {
  const { json, lang, color } = session.display;
  const shown: string[] = [];
  const result = classroom(reading, { lang, color, trace, ...(!json && { print: (text) => shown.push(text) }) });
  const [_greeting, ...transcript] = shown;
  await session.write(json ? jsonLine(result) : asText(transcript));
  if (isUnreadable(result)) {
    session.say(locate(result.message));
    session.report(2);
    return;
  }

  // The exercise never asks whether the puzzle is proper, and would call a full field of clashing digits solved.
  const verdict = solve(result.puzzle);
  if (verdict.status !== "unique" && !isUnreadable(verdict)) session.say(locate(tellVerdict(verdict)[lang]));
  if (!result.solved && !json) await session.write(asText(goFurther(result, verdict.status === "unique")[lang]));
  if (!result.solved || verdict.status !== "unique") session.report(1);
}

function goFurther({ puzzle }: ClassroomResult, isProper: boolean): Translated<string[]> {
  if (!isProper) {
    const line = `  kandidat solve ${puzzle}`;
    return {
      en: ["This command shows what is wrong with the puzzle:", line],
      de: ["Dieser Befehl zeigt, was mit dem Rätsel nicht stimmt:", line],
    };
  }
  const line = `  kandidat explain ${puzzle}`;
  return {
    en: ["This method only finds digits that have one place left in their row. This command goes further:", line],
    de: [
      "Dieses Verfahren findet nur Ziffern, die in ihrer Zeile nur noch einen Platz haben. Weiter kommt dieser Befehl:",
      line,
    ],
  };
}
