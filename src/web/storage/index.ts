/** The stores of this tab. */

import { computed, effect, signal } from "@preact/signals";
import { Collection } from "./collection.ts";
import { type AppSettings, DAY, DEFAULT_SETTINGS, DRAFT, GAME, LESSON, SETTINGS } from "./kinds.ts";
import { SafeStorage } from "./safe-storage.ts";

export const storage = new SafeStorage(() => localStorage);
export const games = new Collection(storage, GAME);
export const drafts = new Collection(storage, DRAFT);
export const deletedGames = new Collection(storage, { ...GAME, name: "deleted-game" });
export const deletedDrafts = new Collection(storage, { ...DRAFT, name: "deleted-draft" });
export const lessons = new Collection(storage, LESSON);
export const days = new Collection(storage, DAY);

const preferences = new Collection(storage, SETTINGS);

/** Whatever is listed here follows other tabs, and goes into the backup file. */
export const COLLECTIONS = [games, drafts, deletedGames, deletedDrafts, lessons, days, preferences];

/** Whether the browser has promised not to clear the storage by itself. */
export const isPersistent = signal(false);

export const settings = computed(() => preferences.get("main") ?? DEFAULT_SETTINGS);

export function changeSettings(change: Partial<AppSettings>): void {
  preferences.update("main", (current) => ({ ...current, ...change }), DEFAULT_SETTINGS);
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

/** Tries again to store what did not fit, for when room has been made. */
export function saveUnsaved(): void {
  for (const collection of COLLECTIONS) collection.saveUnsaved();
}

export function watchStorage(): void {
  addEventListener("storage", ({ key }) => {
    for (const collection of COLLECTIONS) collection.notice(key);
  });
  // A page that comes back from the browser's history cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) for (const collection of COLLECTIONS) collection.notice(null);
  });
  // Some browsers put the question to the user, so it waits until there is something to lose.
  const hasWork = computed(
    () => drafts.all.value.size + lessons.all.value.size > 0 || games.records.some(({ done }) => done > 0),
  );
  effect(() => {
    if (hasWork.value) askToPersist();
  });
  addEventListener("beforeunload", (event) => {
    saveUnsaved();
    if (games.hasUnsaved || drafts.hasUnsaved) event.preventDefault();
  });
}

async function askToPersist(): Promise<void> {
  try {
    isPersistent.value = (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    // Not on plain HTTP. The list of games then says that they may be cleared.
  }
}
