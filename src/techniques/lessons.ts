/** The lesson of each technique. They are listed apart from the finders, so that rating and generating bundle no words. */

import type { Technique } from "../core/catalogue.ts";
import type { Teaching, TeachingsFor } from "../wording/teaching.ts";
import { alignedExclusion } from "./als/aligned-exclusion-lesson.ts";
import { deathBlossom } from "./als/death-blossom-lesson.ts";
import { moreSets, threeSets, twoSets } from "./als/set-lessons.ts";
import { sueDeCoq } from "./als/sue-de-coq-lesson.ts";
import { chainWithSets, groupedChain, plainChain, xChain, xyChain } from "./chain/chain-lessons.ts";
import { finnedChain } from "./chain/finned-lesson.ts";
import { medusa } from "./chain/medusa-lesson.ts";
import { remotePair } from "./chain/remote-pair-lesson.ts";
import { exocet } from "./exotic/exocet/lesson.ts";
import { firework } from "./exotic/firework-lesson.ts";
import { msls, skLoop } from "./exotic/locked-set-lessons.ts";
import { oddagon } from "./exotic/oddagon-lesson.ts";
import { tridagon } from "./exotic/tridagon-lesson.ts";
import type { FINDERS } from "./finders.ts";
import { basicFish, finnedFish, frankenFish, mutantFish } from "./fish/lessons.ts";
import { cellForcing, dynamicForcing, houseForcing, nestedForcing, nishio, template } from "./forcing/lessons.ts";
import { blockBlock, claiming, pointing } from "./intersection/lessons.ts";
import { fullHouse, hiddenSingle, nakedSingle } from "./single/lessons.ts";
import { multiColoring, simpleColoring } from "./single-digit/coloring-lessons.ts";
import { emptyRectangle, skyscraper, turbotFish, twoStringKite } from "./single-digit/turbot-lessons.ts";
import { hiddenSubset, nakedSubset } from "./subset/lessons.ts";
import { extendedRectangle } from "./uniqueness/extended-rectangle-lesson.ts";
import {
  avoidableRectangle,
  bivalueGrave,
  hiddenRectangle,
  uniqueLoop,
  uniqueRectangle,
} from "./uniqueness/lessons.ts";
import { wWing, xyWing, xyzWing } from "./wing/lessons.ts";

export const TEACHINGS: Readonly<Record<Technique, Teaching>> = {
  "full-house": fullHouse,
  "hidden-single": hiddenSingle,
  "naked-single": nakedSingle,
  pointing,
  claiming,
  "block-block": blockBlock,
  "naked-pair": nakedSubset(2),
  "hidden-pair": hiddenSubset(2),
  "naked-triple": nakedSubset(3),
  "hidden-triple": hiddenSubset(3),
  "x-wing": basicFish(2),
  "naked-quad": nakedSubset(4),
  "hidden-quad": hiddenSubset(4),
  "hidden-quint": hiddenSubset(5),
  swordfish: basicFish(3),
  skyscraper,
  "two-string-kite": twoStringKite,
  "turbot-fish": turbotFish,
  "empty-rectangle": emptyRectangle,
  "xy-wing": xyWing,
  "xyz-wing": xyzWing,
  "remote-pair": remotePair,
  "w-wing": wWing,
  "unique-rectangle": uniqueRectangle,
  "hidden-rectangle": hiddenRectangle,
  "avoidable-rectangle": avoidableRectangle,
  "unique-loop": uniqueLoop,
  "extended-rectangle": extendedRectangle,
  bug: bivalueGrave,
  jellyfish: basicFish(4),
  "finned-fish": finnedFish,
  "simple-coloring": simpleColoring,
  "multi-coloring": multiColoring,
  "x-chain": xChain,
  "xy-chain": xyChain,
  medusa,
  firework,
  "sue-de-coq": sueDeCoq,
  aic: plainChain,
  "grouped-aic": groupedChain,
  "als-xz": twoSets,
  "als-xy-wing": threeSets,
  "als-chain": moreSets,
  "als-aic": chainWithSets,
  "finned-chain": finnedChain,
  "death-blossom": deathBlossom,
  oddagon,
  "aligned-exclusion": alignedExclusion,
  "franken-fish": frankenFish,
  "mutant-fish": mutantFish,
  template,
  nishio,
  "cell-forcing": cellForcing,
  "house-forcing": houseForcing,
  "sk-loop": skLoop,
  msls,
  exocet,
  tridagon,
  "dynamic-forcing": dynamicForcing,
  "nested-forcing": nestedForcing,
} satisfies TeachingsFor<typeof FINDERS>;
