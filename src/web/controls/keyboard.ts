import { useListener } from "./listener.ts";

/**
 * Hands over the keys that no dialog, field or button has a use for. The handler says whether it took the key.
 * With a shadow root as `scope`, only keys that are pressed inside it count.
 */
export function useKeys(handle: (event: KeyboardEvent) => boolean, scope: Document | ShadowRoot = document): void {
  useListener(scope, "keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || scope.querySelector("dialog[open]") || isSpokenFor(event)) return;
    if (handle(event)) event.preventDefault();
  });
}

function isSpokenFor({ target, key }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (isIn("textarea, select, input:not([type=checkbox])")) return true;
  if (isIn(".message") && (key === "ArrowUp" || key === "ArrowDown")) return true;
  return (key === " " || key === "Enter") && isIn("button, a, input, summary");
}

/** For a button's mousedown: the focus stays on the board, so that the keyboard goes on working there. */
export function keepFocus(event: Event): void {
  const root = (event.target as Node).getRootNode() as Document | ShadowRoot;
  if (root.activeElement?.closest("[role=grid]")) event.preventDefault();
}
