/** The finder of each technique, in teaching order. */

import type { Technique } from "../core/catalogue.ts";
import { alignedExclusions } from "./als/aligned-exclusion.ts";
import { deathBlossoms } from "./als/death-blossom.ts";
import { sueDeCoq } from "./als/sue-de-coq.ts";
import { finnedChains } from "./chain/finned.ts";
import { medusas } from "./chain/medusa.ts";
import { remotePairs } from "./chain/remote-pairs.ts";
import {
  chainsWithSets,
  groupedChains,
  moreSets,
  plainChains,
  threeSets,
  twoSets,
  xChains,
  xyChains,
} from "./chain/search.ts";
import { exocets } from "./exotic/exocet/finder.ts";
import { fireworks } from "./exotic/firework.ts";
import { multiSectorSets } from "./exotic/msls.ts";
import { oddagons } from "./exotic/oddagon.ts";
import { skLoops } from "./exotic/sk-loop.ts";
import { tridagons } from "./exotic/tridagon.ts";
import { frankenFish, mutantFish } from "./fish/complex.ts";
import { finnedFish } from "./fish/finned.ts";
import { dynamicForcing, nestedForcing, nishio, templates } from "./forcing/contradictions.ts";
import { cellForcing, houseForcing } from "./forcing/forcing-chains.ts";
import { blockBlock, CLAIMING, lockedDigits, POINTING } from "./intersection/finders.ts";
import type { Finder } from "./shared/finder.ts";
import { FISH, HIDDEN_SUBSETS, lockedSets, NAKED_SUBSETS } from "./shared/locked-sets.ts";
import { nakedSingles, singlesInHouses } from "./single/finders.ts";
import { multiColoring, simpleColoring } from "./single-digit/coloring.ts";
import { emptyRectangles } from "./single-digit/empty-rectangles.ts";
import { kites, skyscrapers, turbotFish } from "./single-digit/turbots.ts";
import { extendedRectangles } from "./uniqueness/extended-rectangles.ts";
import { avoidables, bugs, uniqueLoops, uniqueRectangles } from "./uniqueness/finders.ts";
import { hiddenRectangles } from "./uniqueness/hidden-rectangles.ts";
import { pivotWings, wWings } from "./wing/finders.ts";

export const FINDERS = {
  "full-house": singlesInHouses("full-house"),
  "hidden-single": singlesInHouses("hidden-single"),
  "naked-single": nakedSingles,
  pointing: lockedDigits("pointing", POINTING),
  claiming: lockedDigits("claiming", CLAIMING),
  "block-block": blockBlock,
  "naked-pair": lockedSets("naked-pair", NAKED_SUBSETS, 2),
  "hidden-pair": lockedSets("hidden-pair", HIDDEN_SUBSETS, 2),
  "naked-triple": lockedSets("naked-triple", NAKED_SUBSETS, 3),
  "hidden-triple": lockedSets("hidden-triple", HIDDEN_SUBSETS, 3),
  "x-wing": lockedSets("x-wing", FISH, 2),
  "naked-quad": lockedSets("naked-quad", NAKED_SUBSETS, 4),
  "hidden-quad": lockedSets("hidden-quad", HIDDEN_SUBSETS, 4),
  "hidden-quint": lockedSets("hidden-quint", HIDDEN_SUBSETS, 5),
  swordfish: lockedSets("swordfish", FISH, 3),
  skyscraper: skyscrapers,
  "two-string-kite": kites,
  "turbot-fish": turbotFish,
  "empty-rectangle": emptyRectangles,
  "xy-wing": pivotWings(2),
  "xyz-wing": pivotWings(3),
  "remote-pair": remotePairs,
  "w-wing": wWings,
  "unique-rectangle": uniqueRectangles,
  "hidden-rectangle": hiddenRectangles,
  "avoidable-rectangle": avoidables,
  "unique-loop": uniqueLoops,
  "extended-rectangle": extendedRectangles,
  bug: bugs,
  jellyfish: lockedSets("jellyfish", FISH, 4),
  "finned-fish": finnedFish,
  "simple-coloring": simpleColoring,
  "multi-coloring": multiColoring,
  "x-chain": xChains,
  "xy-chain": xyChains,
  medusa: medusas,
  firework: fireworks,
  "sue-de-coq": sueDeCoq,
  aic: plainChains,
  "grouped-aic": groupedChains,
  "als-xz": twoSets,
  "als-xy-wing": threeSets,
  "als-chain": moreSets,
  "als-aic": chainsWithSets,
  "finned-chain": finnedChains,
  "death-blossom": deathBlossoms,
  oddagon: oddagons,
  "aligned-exclusion": alignedExclusions,
  "franken-fish": frankenFish,
  "mutant-fish": mutantFish,
  template: templates,
  nishio,
  "cell-forcing": cellForcing,
  "house-forcing": houseForcing,
  "sk-loop": skLoops,
  msls: multiSectorSets,
  exocet: exocets,
  tridagon: tridagons,
  "dynamic-forcing": dynamicForcing,
  "nested-forcing": nestedForcing,
} satisfies Record<Technique, Finder>;
