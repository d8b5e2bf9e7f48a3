import type { Technique } from "../core/catalogue.ts";
import { alignedExclusion } from "./aligned-exclusion.ts";
import { deathBlossom, moreSets, threeSets, twoSets } from "./almost-locked.ts";
import { chainWithSets, groupedChain, plainChain, xChain, xyChain } from "./chains.ts";
import { basicFish, finnedFish, frankenFish, mutantFish } from "./fish.ts";
import { blockBlock, claiming, pointing } from "./intersections.ts";
import { NET_TEACHINGS } from "./nets.ts";
import { fullHouse, hiddenSingle, nakedSingle } from "./singles.ts";
import { hiddenSubset, nakedSubset } from "./subsets.ts";
import { sueDeCoq } from "./sue-de-coq.ts";
import type { Teaching } from "./teaching.ts";
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from "./turbots.ts";
import { avoidableRectangle, bivalueGrave, hiddenRectangle, uniqueLoop, uniqueRectangle } from "./uniqueness.ts";
import { remotePair, wWing, xyWing, xyzWing } from "./wings.ts";

export const TEACHINGS: Readonly<Record<Technique, Teaching>> = {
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
  "x-wing": basicFish(2),
  swordfish: basicFish(3),
  jellyfish: basicFish(4),
  "finned-fish": finnedFish,
  "franken-fish": frankenFish,
  "mutant-fish": mutantFish,
  skyscraper,
  "two-string-kite": twoStringKite,
  "turbot-fish": turbotFish,
  "empty-rectangle": emptyRectangle,
  "xy-wing": xyWing,
  "xyz-wing": xyzWing,
  "w-wing": wWing,
  "unique-rectangle": uniqueRectangle,
  "hidden-rectangle": hiddenRectangle,
  "avoidable-rectangle": avoidableRectangle,
  "unique-loop": uniqueLoop,
  bug: bivalueGrave,
  "remote-pair": remotePair,
  "x-chain": xChain,
  "xy-chain": xyChain,
  aic: plainChain,
  "grouped-aic": groupedChain,
  "als-aic": chainWithSets,
  "als-xz": twoSets,
  "als-xy-wing": threeSets,
  "als-chain": moreSets,
  "death-blossom": deathBlossom,
  "sue-de-coq": sueDeCoq,
  "aligned-exclusion": alignedExclusion,
  ...NET_TEACHINGS,
};
