import { useLayoutEffect } from "preact/hooks";
import { useJob } from "../engine/job.ts";
import type { TaskOutput } from "../engine/worker.ts";
import { games } from "../storage/index.ts";
import type { Game } from "./game.ts";

export function storeLevel(id: string, estimate: TaskOutput<"estimate">): void {
  if (estimate) games.update(id, (stored) => ({ ...stored, ...estimate }));
}

/**
 * Works out a game's level and minutes if it has none yet. Says whether the level is settled: whatever depends on it
 * must wait, or it would depend on the machine's speed.
 */
export function useLevel(id: string, game: Game | undefined): boolean {
  const job = useJob("estimate", game?.minutes === undefined ? game?.puzzle : undefined);
  const [estimate, { status }] = [job.output, job.state.value];
  useLayoutEffect(() => storeLevel(id, estimate), [estimate]);
  return !game || game.level !== undefined || status === "failed" || (status === "done" && !estimate);
}
