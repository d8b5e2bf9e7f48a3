/** What to look for at a sticking point, and where. A nudge names no cell, and no digit to write. */

import type { StickingPoint } from "../../coach/sticking-points.ts";
import { FAMILY_OF, type Technique } from "../../core/catalogue.ts";
import { cellOf, constraintHouse, isCellConstraint } from "../../core/constraints.ts";
import { BOXES, boxOf, type House } from "../../core/geometry.ts";
import { countFilled } from "../../core/grid.ts";
import type { Language, Translated } from "../../core/language.ts";
import { coverOf } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { houseName } from "../../wording/names.ts";

const MOST_STEPS_NAMED = 3;

/** In German, as the object of "suchen". */
const SUBSETS: Partial<Record<Technique, Translated>> = {
  "naked-pair": { en: "a pair", de: "einen Zwilling" },
  "naked-triple": { en: "a triple", de: "einen Drilling" },
  "naked-quad": { en: "a quad", de: "einen Vierling" },
  "hidden-pair": { en: "a hidden pair", de: "einen versteckten Zwilling" },
  "hidden-triple": { en: "a hidden triple", de: "einen versteckten Drilling" },
  "hidden-quad": { en: "a hidden quad", de: "einen versteckten Vierling" },
};

export function nudgeAt({ digits, steps }: StickingPoint, lang: Language): string {
  const things = steps.slice(0, MOST_STEPS_NAMED).map((step) => soughtIn(step, lang));
  const told = things.map((thing, index) => (thing === things[index - 1] ? ANOTHER[lang] : thing));
  const filled = countFilled(digits);
  const nudge = {
    en: `With about ${filled} digits in: look for ${told.join(", then for ")}.`,
    de: `Bei etwa ${filled} Ziffern: Suchen Sie ${told.join(", dann ")}.`,
  }[lang];
  return steps.length > MOST_STEPS_NAMED ? `${nudge} ${MORE[lang]}` : nudge;
}

const ANOTHER: Translated = { en: "another of that kind there", de: "dort noch einmal das Gleiche" };
const MORE: Translated = {
  en: "More steps follow before the next digit.",
  de: "Bis zur nächsten Ziffer folgen noch weitere Schritte.",
};

function soughtIn(step: Deduction, lang: Language): string {
  const { technique, placements } = step;
  const place = houseName(houseOf(step), lang);
  const subset = SUBSETS[technique];
  if (subset) return `${subset[lang]} in ${place}`;
  if (technique === "pointing") {
    return {
      en: `a digit that ${place} confines to one line`,
      de: `eine Ziffer, die in ${place} nur in eine Zeile oder Spalte passt`,
    }[lang];
  }
  if (technique === "claiming") {
    return {
      en: `a digit that ${place} confines to one box`,
      de: `eine Ziffer, die in ${place} nur in einen Block passt`,
    }[lang];
  }
  const name = TEACHINGS[technique].name[lang];
  return placements.length > 0
    ? {
        en: `the pattern “${name}” that settles a cell in ${place}`,
        de: `das Muster „${name}“, das in ${place} ein Feld festlegt`,
      }[lang]
    : {
        en: `the pattern “${name}” that rules out a candidate in ${place}`,
        de: `das Muster „${name}“, das in ${place} einen Kandidaten ausschließt`,
      }[lang];
}

/** The house that holds a basic pattern. Others span the board, so they are told by the box of their conclusion. */
function houseOf({ technique, proof, placements, eliminations }: Deduction): House {
  if (proof.rule !== "cases" && ["intersection", "subset"].includes(FAMILY_OF[technique])) {
    const { truths, links } = coverOf(proof);
    return constraintHouse(isCellConstraint(truths[0]) ? links[0] : truths[0]);
  }
  return BOXES[boxOf(cellOf([...placements, ...eliminations][0]))];
}
