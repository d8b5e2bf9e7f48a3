import type { Technique } from "../core/catalogue.ts";
import type { Finder } from "./finder.ts";
import { blockBlock, claiming, pointing } from "./intersections.ts";
import { hiddenSubsets, nakedSubsets } from "./locked-sets.ts";
import { fullHouses, hiddenSingles, nakedSingles } from "./singles.ts";

export const FINDERS: Readonly<Partial<Record<Technique, Finder>>> = {
  "full-house": fullHouses,
  "hidden-single": hiddenSingles,
  "naked-single": nakedSingles,
  pointing,
  claiming,
  "block-block": blockBlock,
  "naked-pair": nakedSubsets("naked-pair", 2),
  "naked-triple": nakedSubsets("naked-triple", 3),
  "naked-quad": nakedSubsets("naked-quad", 4),
  "hidden-pair": hiddenSubsets("hidden-pair", 2),
  "hidden-triple": hiddenSubsets("hidden-triple", 3),
  "hidden-quad": hiddenSubsets("hidden-quad", 4),
  "hidden-quint": hiddenSubsets("hidden-quint", 5),
};
