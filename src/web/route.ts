/** The screen is named in the address's fragment, so that any static host serves every screen. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { keep, kept } from "./kept.ts";

/** `#/play/abc` is the screen "play" with the subject "abc". Any other fragment is a link to a puzzle. */
type Route = { screen: string; subject: string } | { link: string };

export const route = signal<Route>(currentRoute());

/**
 * The first dialog of a screen doubles the screen's entry in the history, so that Back has something to take away.
 * The upper entry stays when the dialog is closed otherwise, since removing it would race with the next step.
 */
type HistoryEntry = "under dialog" | "dialog" | null;

/** Closes each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];
let isOnDialogEntry = false;

export function go(address: string, { replace = false } = {}): void {
  write(replace ? "replaceState" : "pushState", null, address);
  show(currentRoute());
}

/** Completes an address, without leaving the short one in the history. */
export function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => go(to, { replace: true }), []);
  return null;
}

/** Until the returned function is called, the browser's Back closes this dialog. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

export function watchRoute(): void {
  isOnDialogEntry = history.state === "dialog";
  addEventListener("popstate", ({ state }) => {
    const hasLeftDialogEntry = isOnDialogEntry && state === "under dialog" && isShown(currentRoute());
    isOnDialogEntry = state === "dialog";
    if (!hasLeftDialogEntry) return;
    if (dialogs.length === 0) history.back();
    else if (dialogs.length > 1) addDialogEntry();
    dialogs.at(-1)?.();
  });
  addEventListener("hashchange", () => show(currentRoute()));
}

/** The address that led to this screen, for one that can be reached from several. */
export function cameFrom(): string | undefined {
  return kept<string>("came-from", (address) => address.startsWith("#/"), "");
}

/** The app's own address, for links. */
export function baseAddress(): string {
  return location.origin + location.pathname;
}

/** Whether no other device can reach that address. */
export function isLocal(): boolean {
  return ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
}

function show(next: Route): void {
  const last = route.peek();
  if (!("screen" in last)) keep("came-from", undefined, "");
  else if (!("screen" in next) || next.screen !== last.screen) {
    keep("came-from", `#/${last.screen}${last.subject && `/${last.subject}`}`, "");
  }
  route.value = next;
}

function addDialogEntry(): void {
  if (isOnDialogEntry) return;
  write("replaceState", "under dialog");
  write("pushState", "dialog");
}

function write(how: "pushState" | "replaceState", entry: HistoryEntry, address?: string): void {
  history[how](entry, "", address);
  isOnDialogEntry = entry === "dialog";
}

function isShown(other: Route): boolean {
  return JSON.stringify(other) === JSON.stringify(route.peek());
}

function currentRoute(): Route {
  const { hash } = location;
  if (hash.length > 1 && hash[1] !== "/") return { link: hash };
  const [, screen = "", subject = ""] = hash.split("/");
  return { screen, subject };
}
