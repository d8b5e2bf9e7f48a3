/**
 * What a screen looked like, so that a reload or the Back button finds it as it was left. It lies in the tab's session
 * storage, under the screen's address. The tab's history is no place for it: WebKit allows 100 writes in 10 seconds.
 */

import { effect, type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";

const keyOf = (name: string, address: string): string => `kandidat.screen.${address}.${name}`;

export function keep(name: string, value: unknown, address = location.hash): void {
  try {
    if (value === undefined) sessionStorage.removeItem(keyOf(name, address));
    else sessionStorage.setItem(keyOf(name, address), JSON.stringify(value));
  } catch {
    // The storage is blocked or full, and a place on a screen is not worth a warning.
  }
}

/** What another version of the app left there counts only if it `fits`. */
export function kept<T>(name: string, fits: (value: T) => boolean, address = location.hash): T | undefined {
  try {
    const text = sessionStorage.getItem(keyOf(name, address));
    const value = text === null ? undefined : JSON.parse(text);
    return value !== undefined && fits(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps whatever `read` returns, and hands it to `restore` when the screen shows again. */
export function useKeptState<T>(
  name: string,
  read: () => T | undefined,
  fits: (value: T) => boolean,
  restore: (value: T) => void,
): void {
  useLayoutEffect(() => {
    const [address, value] = [location.hash, kept(name, fits)];
    if (value !== undefined) restore(value);
    return effect(() => keep(name, read(), address));
  }, []);
}

export function useKept<T>(name: string, state: Signal<T>, fits: (value: T) => boolean): void {
  useKeptState(
    name,
    () => state.value,
    fits,
    (value) => (state.value = value),
  );
}

/** A signal that starts from what it was when the screen last showed. */
export function useKeptSignal<T>(name: string, initial: T, fits: (value: T) => boolean): Signal<T> {
  const state = useMemo(() => signal(kept(name, fits) ?? initial), []);
  useKept(name, state, fits);
  return state;
}
