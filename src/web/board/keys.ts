import type { Selection } from "./selection.ts";

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "getModifierState">;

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
  selection.focus();
  return true;
}
