import { KandidatError } from "../../core/errors.ts";
import type { Unreadable } from "../../core/input.ts";
import { asText } from "../../render/terminal.ts";
import { type Corners, clockwise } from "../../scan/grid/mesh.ts";
import type { Scan } from "../../scan/index.ts";
import { type Command, type FlagsOf, flag, option } from "../arguments/command.ts";
import { Input } from "../io/input.ts";
import { PictureCutter } from "../io/picture.ts";
import { printable } from "../io/printable.ts";
import type { Session } from "../session.ts";
import { jsonLine } from "../streaming/job.ts";
import { drawScan, remarksOn } from "../views/scan.ts";

const OPTIONS = [
  flag("--all", { en: "every grid of a page, row by row", de: "alle Gitter einer Seite, Reihe für Reihe" }),
  option("--corners <x,y,…>", parseCorners, {
    en: "the grid's four corners in pixels, if it is not found",
    de: "die vier Ecken des Gitters in Pixeln, falls es nicht gefunden wird",
  }),
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: {
    usage: "[picture...]",
    help: {
      en: "photos or screenshots, as JPEG, PNG or WebP; standard input if there is none, or for -",
      de: "Fotos oder Bildschirmfotos als JPEG, PNG oder WebP; ohne Angabe oder für - die Standardeingabe",
    },
  },
  options: OPTIONS,
  examples: ["kandidat scan photo.jpg", "kandidat scan page.png --all --json", "kandidat hint photo.jpg"],
  conflicts: { corners: ["all"] },
  async run(inputs, { corners, all }, session) {
    const { lang } = session.display;
    let done = 0;
    // Several pictures are counted instead.
    const options = { lang, corners, all, progress: inputs.length > 1 ? undefined : session.progress };
    for await (const load of new Input(inputs, () => new PictureCutter(options), lang).loads()) {
      const results = ("items" in load ? load.items : []) as (Scan | Unreadable)[];
      for (const [index, result] of results.entries()) {
        const number = results.length > 1 && { en: `grid ${index + 1}`, de: `Gitter ${index + 1}` }[lang];
        const place = [load.source, number].filter(Boolean).join(", ");
        await show(result, { place, isOneOfMany: inputs.length > 1 || results.length > 1, all }, session);
      }
      if (inputs.length > 1) session.showCount(++done, inputs.length);
    }
  },
};

interface Source {
  /** The file, and which of its grids this is. */
  place: string;
  isOneOfMany: boolean;
  all?: boolean;
}

async function show(result: Scan | Unreadable, { place, isOneOfMany, all }: Source, session: Session): Promise<void> {
  const { lang, json, terminal } = session.display;
  const say = (message: string): void => session.say(place ? `${place}: ${message}` : message);
  if (result.status === "unreadable") {
    session.report(2);
    if (json || !terminal) await session.write(json ? jsonLine(result) : "unreadable\n");
    return say(result.message);
  }
  const { status, puzzle, progress, candidates, marksAre, doubtful, corners, proper, otherGrids } = result;
  const position = { status, puzzle, progress, candidates, marksAre };
  if (!proper) session.report(1);
  if (json) return session.write(jsonLine({ ...position, doubtful, corners, proper, otherGrids }));
  const told = all ? { ...result, otherGrids: 0 } : result;
  if (terminal) {
    const lines = drawScan(told, session.display);
    return session.write(asText(isOneOfMany ? [printable(place), ...lines, ""] : lines));
  }
  // A bare line could not tell entries from givens, nor hold pencil marks.
  await session.write(progress === puzzle && !candidates ? `${puzzle}\n` : jsonLine(position));
  for (const remark of remarksOn(told, lang)) say(remark);
}

function parseCorners(text: string, flag: string): Corners {
  const numbers = text
    .trim()
    .split(/[\s,;]+/)
    .map(Number);
  const points = [0, 2, 4, 6].map((at) => numbers.slice(at, at + 2)) as Corners;
  if (numbers.length === 8 && numbers.every(Number.isFinite) && clockwise(points)) return points;
  throw new KandidatError("invalid-option", {
    en: `${flag} must be x and y of four corners that enclose the grid, such as 40,30,610,35,600,590,45,600.`,
    de: `${flag} erwartet x und y von vier Ecken, die das Gitter umschließen, etwa 40,30,610,35,600,590,45,600.`,
  });
}
