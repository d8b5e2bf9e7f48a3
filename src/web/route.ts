/** The screen is named in the address's fragment, so that any static host serves every screen. */

import { signal } from "@preact/signals";

/** `#/play/abc` is the screen "play" with the subject "abc". Any other fragment is a link to a puzzle. */
export type Route = { screen: string; subject: string } | { link: string };

export const route = signal<Route>(currentRoute());

export function go(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  route.value = currentRoute();
}

export function watchRoute(): void {
  addEventListener("hashchange", () => {
    route.value = currentRoute();
  });
}

/** The app's own address, for links. */
export function baseAddress(): string {
  return location.origin + location.pathname;
}

function currentRoute(): Route {
  const { hash } = location;
  if (hash.length > 1 && hash[1] !== "/") return { link: hash };
  const [, screen = "", subject = ""] = hash.split("/");
  return { screen, subject };
}
