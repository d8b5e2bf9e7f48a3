/** The web app's backup. Its list `puzzles` has each game and draft as it stands; the rest is for the app alone. */

import { damaged, unknownVersion } from "../faults.ts";
import { outcomesOf, ReadFault, type ReadOutcome } from "../reading.ts";
import { withState } from "../records/keys.ts";
import { readCells } from "../records/line.ts";
import { withName } from "../records/names.ts";

export const BACKUP_START = /^\{\s*"format":\s*"kandidat-backup"/;
const VERSION = 1;

/** Nothing if the value is something else. */
export function readBackup(
  { format, version, puzzles }: Record<string, unknown>,
  line: number,
): ReadOutcome[] | undefined {
  if (format !== "kandidat-backup") return undefined;
  if (typeof version === "number" && version !== VERSION) throw unknownVersion("Kandidat", String(version));
  if (version !== VERSION || !Array.isArray(puzzles)) throw damaged("Kandidat");
  if (puzzles.length === 0) throw new ReadFault(NO_GAMES);
  return puzzles.flatMap((state) =>
    outcomesOf(line, () => {
      if (typeof state?.puzzle !== "string") throw damaged("Kandidat");
      const found = withState({ ...readCells(state.puzzle), format: "json" }, state.progress, state.candidates, state);
      return [{ line, found: withName(found, state.name) }];
    }),
  );
}

const NO_GAMES = {
  en: "This backup holds no game and no draft.",
  de: "Diese Sicherung enthält kein Spiel und keinen Entwurf.",
};
