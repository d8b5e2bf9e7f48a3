import { isUnreadable } from "../../core/input.ts";
import { shuffle } from "../../equivalence/shuffle.ts";
import { type Command, type FlagsOf, flag, integer, option, PUZZLES } from "../arguments/command.ts";
import { announceSeed, SEED } from "../arguments/seed-option.ts";
import { FROM } from "../arguments/shared-options.ts";
import { readPuzzles } from "../io/puzzles.ts";
import { jsonLine } from "../streaming/job.ts";

/** A pipe takes up to 4,096 bytes at once or not at all, so Ctrl-C cannot cut a line. */
const BYTES_AT_ONCE = 3700;

const OPTIONS = [
  option("--count <n>", integer(0), {
    en: "how many different equivalents of each puzzle (default: 1)",
    de: "wie viele verschiedene gleichwertige Rätsel zu jedem (Standard: 1)",
  }),
  SEED,
  flag("--no-keep-symmetry", {
    en: "use all moves, even those that spoil a symmetric pattern of givens",
    de: "alle Umformungen verwenden, auch wenn sie ein symmetrisches Muster der Vorgaben zerstören",
  }),
  FROM,
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  input: PUZZLES,
  options: OPTIONS,
  examples: ["kandidat shuffle favourites.sdm --count 52 --seed 2027 > year.sdm"],
  async run(inputs, { count, keepSymmetry, from, seed }, session) {
    const { lang, json, terminal } = session.display;
    // One puzzle may have millions of equivalents, so they are written as they come.
    let [written, pending] = [0, ""];
    const flush = async (): Promise<void> => {
      await session.write(pending);
      pending = "";
      session.showCount(written);
    };
    for await (const { reading, locate } of readPuzzles(session, inputs, from)) {
      if (isUnreadable(reading)) {
        await session.write(json ? jsonLine(reading) : terminal ? "" : "unreadable\n");
        continue;
      }
      seed ??= announceSeed(session);
      for (const result of shuffle(reading, { seed, count, keepSymmetry, lang })) {
        if (json) pending += jsonLine(result);
        if (result.status === "shuffled") {
          written++;
          if (!json) pending += `${result.puzzle}\n`;
          if (pending.length > BYTES_AT_ONCE) await flush();
        } else {
          await flush();
          session.say(locate(result.message));
          session.report(result.status === "exhausted" ? 1 : 2);
        }
      }
      await flush();
    }
  },
};
