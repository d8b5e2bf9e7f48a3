import { useLayoutEffect, useRef } from "preact/hooks";
import type { Selection } from "../board/selection.ts";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "getModifierState">;

/**
 * The digit of a key by its place on the keyboard, since Shift and 7 is "/" in Germany and "&" in America. Windows
 * hides Shift on the number pad, and sends "Home" for its 7 although Num Lock is on.
 */
export function digitKey(press: KeyPress): { digit: number; shifted: boolean } | undefined {
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(press.code) ?? [];
  const isPlain = /^\d$/.test(press.key);
  if (!block) return isPlain ? { digit: Number(press.key), shifted: false } : undefined;
  if (block === "Digit" || isPlain) return { digit: Number(digit), shifted: press.shiftKey };
  return press.shiftKey || press.getModifierState("NumLock") ? { digit: Number(digit), shifted: true } : undefined;
}

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the cursor as the ARIA grid pattern asks, and says whether the key did so. */
export function moveByKey(event: KeyboardEvent, selection: Selection, mayExtend = false): boolean {
  const rowStart = selection.cursor.value - (selection.cursor.value % 9);
  if (event.altKey || event.metaKey) return false;
  if (event.key in ARROWS) selection.move(...ARROWS[event.key], mayExtend && event.shiftKey);
  else if (event.key === "Home") selection.choose(event.ctrlKey ? 0 : rowStart);
  else if (event.key === "End") selection.choose(event.ctrlKey ? 80 : rowStart + 8);
  else return false;
  focusCursor(selection);
  return true;
}

export function focusCursor(selection: Selection): void {
  document.querySelectorAll<HTMLElement>("[role=gridcell]")[selection.cursor.value]?.focus();
}

/** Hands over the keys that no dialog, field or button has a use for. The handler says whether it took the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!isSpokenFor(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (document.querySelector("dialog[open]") || isIn("textarea, select, input:not([type=checkbox])")) return true;
  if (isIn(".message") && (key === "ArrowUp" || key === "ArrowDown")) return true;
  return (key === " " || key === "Enter") && isIn("button, a, input, summary");
}

/** For a button's mousedown: the focus stays on the board, so that the keyboard goes on working there. */
export function keepFocus(event: Event): void {
  if (isOnBoard()) event.preventDefault();
}

export function isOnBoard(): boolean {
  return Boolean(document.activeElement?.closest("[role=grid]"));
}
