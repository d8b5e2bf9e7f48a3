/** Patterns that can be ordered by name, in either language. */

import type { Translated } from "../../core/language.ts";

export const SHAPES = {
  heart: {
    name: { en: "heart", de: "Herz" },
    mask: `
      .xx...xx.
      x.xx.xx.x
      x...x...x
      x.......x
      xx.....xx
      .xx...xx.
      ..xx.xx..
      ...xxx...
      ....x....`,
  },
  tree: {
    name: { en: "tree", de: "Baum" },
    mask: `
      ....x....
      ...xxx...
      ..xx.xx..
      ...x.x...
      ..x...x..
      .xx.x.xx.
      xx.....xx
      xxxx.xxxx
      ...xxx...`,
  },
  star: {
    name: { en: "star", de: "Stern" },
    mask: `
      ....x....
      ...x.x...
      xxxx.xxxx
      .x.....x.
      ..x.x.x..
      ..x...x..
      .x..x..x.
      .x.x.x.x.
      xxx...xxx`,
  },
  egg: {
    name: { en: "egg", de: "Ei" },
    mask: `
      ...xxx...
      ..x...x..
      .x.....x.
      .xx.x.xx.
      x..x.x..x
      x.......x
      x.x.x.x.x
      .x.....x.
      ..xxxxx..`,
  },
  diamond: {
    name: { en: "diamond", de: "Raute" },
    mask: `
      x...x...x
      ...xxx...
      ..xx.xx..
      .xx...xx.
      xx..x..xx
      .xx...xx.
      ..xx.xx..
      ...xxx...
      x...x...x`,
  },
  smiley: {
    name: { en: "smiley", de: "Smiley" },
    mask: `
      ..xxxxx..
      .x.....x.
      x..x.x..x
      x..x.x..x
      x.......x
      x.x...x.x
      x..xxx..x
      .x.....x.
      ..xxxxx..`,
  },
} satisfies Record<string, { name: Translated; mask: string }>;

type ShapeName = keyof typeof SHAPES;

export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

export function shapeNamed(text: string): string | undefined {
  const isCalled = (name: string): boolean => name.toLowerCase() === text.trim().toLowerCase();
  return Object.values(SHAPES).find(({ name }) => Object.values(name).some(isCalled))?.mask;
}
