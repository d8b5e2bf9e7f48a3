/** The days whose puzzle the player has opened or solved. A solved day stays so when its game is deleted. */

import { computed, effect } from "@preact/signals";
import { weekdayOf } from "../../core/index.ts";
import { useJob, type WorkerJob } from "../engine/job.ts";
import { isSolvedGame } from "../play/reading.ts";
import { gameOf, gamesOf, openGame } from "../play/start.ts";
import { go } from "../route.ts";
import { readSite, site } from "../site.ts";
import { days, games } from "../storage/index.ts";

type DayState = "new" | "begun" | "solved";

const begun = computed(() => new Set(games.records.filter(({ done }) => done > 0).map(({ puzzle }) => puzzle)));

export function stateOfDay(date: string): DayState {
  const day = days.get(date);
  return day?.solved ? "solved" : day && begun.value.has(day.puzzle) ? "begun" : "new";
}

export function watchDays(): void {
  effect(() => {
    const open = new Map([...days.all.value].filter(([, day]) => !day.solved).map(([id, day]) => [day.puzzle, id]));
    for (const game of games.records) {
      const id = open.get(game.puzzle);
      if (id && isSolvedGame(game)) days.update(id, (day) => ({ ...day, solved: true }));
    }
  });
}

/** Opens the game of a day, and makes its puzzle first. */
export function useDayOpener(): { job: WorkerJob<"generate">; open: (date: string) => void } {
  const job = useJob("generate");
  const open = async (date: string): Promise<void> => {
    job.state.value = { status: "working" };
    await readSite();
    if (!job.isWorking) return;
    const { seed, week } = site.peek();
    job.start({ seed, date, week }, (puzzle) => {
      days.update(date, (day) => ({ ...day, puzzle }), { date, puzzle, solved: false });
      const known = gamesOf(puzzle).find(([, game]) => !game.received);
      if (known) go(`#/play/${known[0]}`);
      else openGame({ ...gameOf({ puzzle }), level: week[weekdayOf(date)] });
    });
  };
  return { job, open };
}
