/** A page may set just one of the colours, and for one scheme only. The others must then come from the theme that goes with it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const THEMES = ["light", "dark"] as const;
const CUSTOM_COLOURS = ["background", "board", "ink", "pen", "selection"];
/** What is written on what. */
const PAIRS = [
  ["ink", "paper"],
  ["ink", "sheet"],
  ["ink", "chosen"],
  ["pen", "sheet"],
];
/** A difference in lightness, of 100, that is about the contrast which WCAG asks of text. */
const READABLE = 45;

/** Sets the theme of the element that gets the reference: the given one, or else the device's if that can be read. */
export function useTheme(given = "auto"): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = ref.current as HTMLElement;
    const choose = (): void => {
      root.dataset.theme = given === "auto" ? readableTheme(root) : given;
    };
    choose();
    const device = matchMedia("(prefers-color-scheme: dark)");
    device.addEventListener("change", choose);
    return () => device.removeEventListener("change", choose);
  }, [given]);
  return ref;
}

function readableTheme(root: HTMLElement): string {
  const style = getComputedStyle(root);
  if (!CUSTOM_COLOURS.some((name) => style.getPropertyValue(`--kandidat-${name}`))) return "auto";
  const [light, dark] = THEMES.map((theme) => leastContrast(root, theme));
  if (Math.min(light, dark) >= READABLE || light === dark) return "auto";
  return light > dark ? "light" : "dark";
}

function leastContrast(root: HTMLElement, theme: string): number {
  root.dataset.theme = theme;
  const probe = root.appendChild(document.createElement("span"));
  // Mixing turns a colour of any notation into lab(lightness a b). What shows through a translucent one is unknown.
  const lightnessOf = (name: string): number => {
    probe.style.color = `color-mix(in lab, var(--${name}), var(--${name}))`;
    return Number(/^lab\(([\d.]+)[^/]*$/.exec(getComputedStyle(probe).color)?.[1]);
  };
  const contrasts = PAIRS.map(([ink, ground]) => Math.abs(lightnessOf(ink) - lightnessOf(ground)));
  probe.remove();
  return Math.min(...contrasts.filter((contrast) => !Number.isNaN(contrast)));
}
