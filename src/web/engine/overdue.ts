/** The waits that have lasted so long that a player would wonder. */

import { signal } from "@preact/signals";

/** Most waits end before this, and a sign of them would only flicker. */
const PATIENCE_MILLISECONDS = 600;

export interface Wait {
  /** Missing where the way to cancel is to leave the screen. */
  cancel?: () => void;
}

export const overdue = signal<readonly Wait[]>([]);

/** Returns the function that ends it. */
export function beginWait(wait: Wait = {}): () => void {
  const timer = setTimeout(() => (overdue.value = [...overdue.value, wait]), PATIENCE_MILLISECONDS);
  return () => {
    clearTimeout(timer);
    if (overdue.peek().includes(wait)) overdue.value = overdue.peek().filter((other) => other !== wait);
  };
}
