import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useListener } from "../controls/listener.ts";
import { words } from "../messages/index.ts";
import { games, settings } from "../storage/index.ts";
import type { Game } from "./game.ts";

const SECONDS_BETWEEN_SAVES = 5;

/** The seconds of the open game that are not in its record yet. */
const unsaved = signal(0);

export function forgetUnsavedTime(): void {
  unsaved.value = 0;
}

/** The clock of the open game. */
export function secondsOf(game: Game): number {
  return game.seconds + unsaved.peek();
}

/** "7:05", or "1:07:05". */
export function clockText(seconds: number): string {
  const twoDigits = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/** Counts while the game is in front, so that of two windows only one does. Hidden, it counts all the same. */
export function Clock({ id, running }: { id: string; running: boolean }): JSX.Element | null {
  const save = (): void => {
    const passed = unsaved.peek();
    unsaved.value = 0;
    if (passed > 0) games.update(id, (game) => ({ ...game, seconds: game.seconds + passed }));
  };
  useListener(document, "visibilitychange", save);
  useListener(window, "pagehide", save);
  useEffect(() => {
    if (!running) return;
    const ticker = setInterval(() => {
      if (!document.hidden && document.hasFocus() && ++unsaved.value >= SECONDS_BETWEEN_SAVES) save();
    }, 1000);
    return () => {
      clearInterval(ticker);
      save();
    };
  }, [id, running]);
  if (!settings.value.timer) return null;
  return (
    <span role="timer" aria-label={words().play.time}>
      {clockText((games.get(id)?.seconds ?? 0) + unsaved.value)}
    </span>
  );
}
