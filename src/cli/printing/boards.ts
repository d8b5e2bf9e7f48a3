/** `draw --board`: one bare board a puzzle. */

import { KandidatError, requireChoice } from "../../core/errors.ts";
import { isUnreadable } from "../../core/input.ts";
import type { Translated } from "../../core/language.ts";
import type { Reading } from "../../formats/internal.ts";
import { BOARD_CANDIDATES, drawBoard } from "../../print/draw-board.ts";
import { solve } from "../../solver/index.ts";
import { tellVerdict } from "../../wording/verdict.ts";
import { requireWritable, writeFiles } from "../io/output-file.ts";
import { fileSeries, NAME, NUMBER, namedFiles, numberedName, requirePlaceholders } from "../io/output-names.ts";
import { readPuzzles } from "../io/puzzles.ts";
import type { Session } from "../session.ts";
import { jsonLine } from "../streaming/job.ts";
import type { DrawFlags } from "./draw-options.ts";
import { formatOfFile } from "./formats.ts";

export const NOTHING_WRITTEN: Translated = { en: "Nothing was written.", de: "Es wurde nichts geschrieben." };

const MOST_BOARDS = 5000;

export async function drawBoards(inputs: string[], flags: DrawFlags, session: Session): Promise<void> {
  const { lang, json, terminal } = session.display;
  const { board, size, output = "-" } = flags;
  const candidates = requireChoice("--candidates", flags.candidates ?? "all", BOARD_CANDIDATES);
  requirePlaceholders(output, [NUMBER, NAME]);
  const format = output === "-" ? "svg" : formatOfFile("--output", output, ["svg", "pdf", "png"]);
  if (output !== "-") requireWritable(numberedName(output, 0, 1));

  const readings = await readBoards(inputs, flags, session);
  if (!readings) return session.say(NOTHING_WRITTEN[lang]);
  const { names, leftovers } = output.includes(NAME)
    ? namedFiles(
        output,
        readings.map(({ name }) => name),
      )
    : fileSeries(output, readings.length, flags.overwrite);
  const draw = format === "pdf" ? (await import("../../print/print-board.ts")).printBoard : drawBoard;
  const toPng = format === "png" ? (await import("./png.ts")).toPng : undefined;
  const files: { name: string; data: string | Uint8Array }[] = [];
  for (const [index, reading] of readings.entries()) {
    const drawing = draw(reading, { board, size, candidates, lang });
    files.push({ name: names[index], data: toPng ? await toPng(drawing as string) : drawing });
    session.showCount(files.length, readings.length);
  }
  if (output !== "-")
    await writeFiles(files, leftovers, (done) => session.progress.show(tellSaved(done, files.length)[lang]));
  for (const [index, { name, data }] of files.entries()) {
    const drawn = { status: "drawn", puzzle: readings[index].puzzle, board };
    if (json) await session.write(jsonLine({ ...drawn, ...(output === "-" ? { svg: data } : { file: name }) }));
    else if (output === "-") await session.write(data);
  }
  if (terminal && !json && files.length > 1) session.say(`${files[0].name} … ${files[files.length - 1].name}`);
}

/** Nothing if one cannot be drawn, since leaving it out would renumber the files. */
async function readBoards(inputs: string[], flags: DrawFlags, session: Session): Promise<Reading[] | undefined> {
  const { lang, json } = session.display;
  const { output = "-" } = flags;
  const hasRoom = output.includes(NUMBER) || output.includes(NAME) || (json && output === "-");
  const readings: Reading[] = [];
  let count = 0;
  for await (const { reading, locate } of readPuzzles(session, inputs, flags.from)) {
    if (++count > (hasRoom ? MOST_BOARDS : 1)) throw hasRoom ? tooMany() : needsNumber();
    if (isUnreadable(reading)) {
      if (json) await session.write(jsonLine(reading));
      continue;
    }
    // A faulty puzzle or an empty grid may be what is wanted, but an editor should hear of it.
    const result = solve(reading, { lang });
    const isImproper = result.status === "multiple" || result.status === "none" || result.status === "conflict";
    if (isImproper) session.say(locate(tellVerdict(result)[lang]));
    if (isImproper && flags.board === "solution") {
      session.report(1);
      if (json) await session.write(jsonLine(result));
    } else readings.push(reading);
  }
  return readings.length === count ? readings : undefined;
}

function tellSaved(done: number, all: number): Translated {
  return { en: `Saving file ${done} of ${all}`, de: `Speichere Datei ${done} von ${all}` };
}

function needsNumber(): KandidatError {
  return new KandidatError("several-inputs", {
    en: `The input holds several puzzles, and each needs a file. Put ${NUMBER} in the name, or ${NAME}: --output "board-${NUMBER}.svg"`,
    de: `Die Eingabe enthält mehrere Rätsel, und jedes braucht eine Datei. Setzen Sie ${NUMBER} oder ${NAME} in den Namen: --output "gitter-${NUMBER}.svg"`,
  });
}

function tooMany(): KandidatError {
  return new KandidatError("too-many-puzzles", {
    en: `One run draws at most ${MOST_BOARDS} boards.`,
    de: `Ein Aufruf zeichnet höchstens ${MOST_BOARDS} Gitter.`,
  });
}
