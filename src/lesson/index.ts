import type { Technique } from "../core/catalogue.ts";
import { blockBlock, claiming, pointing } from "./intersections.ts";
import { fullHouse, hiddenSingle, nakedSingle } from "./singles.ts";
import { hiddenSubset, nakedSubset } from "./subsets.ts";
import type { Teaching } from "./teaching.ts";

export const TEACHINGS = {
  "full-house": fullHouse,
  "hidden-single": hiddenSingle,
  "naked-single": nakedSingle,
  pointing,
  claiming,
  "block-block": blockBlock,
  "naked-pair": nakedSubset(2),
  "naked-triple": nakedSubset(3),
  "naked-quad": nakedSubset(4),
  "hidden-pair": hiddenSubset(2),
  "hidden-triple": hiddenSubset(3),
  "hidden-quad": hiddenSubset(4),
  "hidden-quint": hiddenSubset(5),
} as Readonly<Record<Technique, Teaching>>;
