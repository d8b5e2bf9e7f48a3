import { effect, type Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * Keeps a signal in the tab's history, so that a reload or the Back button finds the screen as it was left.
 * What another version of the app left there counts only if it `fits`.
 */
export function useKept<T>(name: string, signal: Signal<T>, fits: (value: T) => boolean, restored?: () => void): void {
  useLayoutEffect(() => {
    const kept = history.state?.[name];
    if (kept !== undefined && fits(kept)) {
      signal.value = kept;
      restored?.();
    }
    return effect(() => {
      const state = { ...history.state, [name]: signal.value };
      try {
        history.replaceState(state, "");
      } catch {
        // Browsers limit how much and how often, and a place on a screen is not worth a warning.
      }
    });
  }, [signal]);
}
