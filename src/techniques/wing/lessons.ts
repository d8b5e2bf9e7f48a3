import { type Candidate, candidateAt, cellsOf, constraintHouse, digitOf } from "../../core/constraints.ts";
import { digitsOf } from "../../core/geometry.ts";
import type { Picture } from "../../core/picture.ts";
import type { Position } from "../../core/position.ts";
import { the } from "../../wording/mentions.ts";
import { markCandidates, markCells, pictureOf } from "../../wording/painting.ts";
import type { Teaching, Telling } from "../../wording/teaching.ts";
import { anyOf, phrase, sentences } from "../../wording/wording.ts";
import { oneOfThese } from "../chain/chain-lessons.ts";
import { chainOf, endsOf, eureka, paintChainWithHouses } from "../chain/links.ts";
import type { WithPattern } from "../shared/finder.ts";
import type { Wing } from "./finders.ts";

/** The candidates of which one is true. */
function endsOfWing({ pivot, pincers, z }: Wing, position: Position): Candidate[] {
  const cells = [pincers[0].cell, pivot, pincers[1].cell];
  return cells.map((cell) => candidateAt(cell, z)).filter((end) => position.has(end));
}

function tellWing(deduction: WithPattern<Wing>, position: Position): Telling {
  const {
    pivot,
    pincers: [first, second],
    z,
  } = deduction.pattern;
  const digits = digitsOf(position.open[pivot]);
  const text = sentences(
    {
      en: phrase`The pivot ${the.cell(pivot)} is ${anyOf(digits)}. If it is ${first.joint}, the pincer ${the.cell(first.cell)} is left with ${z}; if it is ${second.joint}, the pincer ${the.cell(second.cell)} is left with ${z}.`,
      de: phrase`In den Angelpunkt ${the.cell(pivot)} passt nur ${anyOf(digits)}. Steht dort die ${first.joint}, so bleibt dem Flügel ${the.cell(first.cell)} nur die ${z}; steht dort die ${second.joint}, gilt das für den Flügel ${the.cell(second.cell)}.`,
    },
    digits.includes(z)
      ? { en: `Or the pivot is ${z} itself.`, de: `Oder die ${z} steht im Angelpunkt selbst.` }
      : undefined,
    oneOfThese(endsOfWing(deduction.pattern, position)),
  );
  return deduction.proof.rule === "chain"
    ? { text, notation: eureka(chainOf(deduction, position), deduction) }
    : { text };
}

function paintWing(deduction: WithPattern<Wing>, position: Position): Picture {
  const { pivot, pincers, z } = deduction.pattern;
  const picture = pictureOf(deduction);
  markCells(picture, [pivot], "special");
  markCandidates(picture, endsOfWing(deduction.pattern, position), "pattern");
  markCandidates(picture, position.members(pivot), "special");
  for (const { cell, joint } of pincers) {
    const lost = [candidateAt(cell, joint)];
    markCells(picture, [cell], "other");
    markCandidates(picture, lost, "other");
    picture.arrows.push(
      { from: [candidateAt(pivot, joint)], to: lost, kind: "weak" },
      { from: lost, to: [candidateAt(cell, z)], kind: "strong" },
    );
  }
  return picture;
}

export const xyWing: Teaching<WithPattern<Wing>> = {
  name: { en: "XY-Wing", de: "XY-Wing" },
  summary: {
    en: "A pivot with the candidates x and y sees two pincers, one with x and z and one with y and z. At least one pincer is z, so a cell that sees both is not.",
    de: "Ein Angelpunkt mit den Kandidaten x und y sieht zwei Flügel, einen mit x und z und einen mit y und z. In mindestens einem Flügel steht z, also entfällt z in jedem Feld, das beide sieht.",
  },
  paint: paintWing,
  tell: tellWing,
};

export const xyzWing: Teaching<WithPattern<Wing>> = {
  name: { en: "XYZ-Wing", de: "XYZ-Wing" },
  summary: {
    en: "A pivot with the candidates x, y and z sees two pincers, one with x and z and one with y and z. At least one of the three cells is z, so a cell that sees them all is not.",
    de: "Ein Angelpunkt mit den Kandidaten x, y und z sieht zwei Flügel, einen mit x und z und einen mit y und z. In mindestens einem der drei Felder steht z, also entfällt z in jedem Feld, das sie alle sieht.",
  },
  paint: paintWing,
  tell: tellWing,
};

export const wWing: Teaching = {
  name: { en: "W-Wing", de: "W-Wing" },
  summary: {
    en: "Two pincers have the same candidates x and z, and if both were x, some house would have no place for x. At least one of them is z, so a cell that sees both is not.",
    de: "Zwei Flügel haben dieselben Kandidaten x und z, und stünde in beiden x, so hätte eine Einheit keinen Platz mehr dafür. In mindestens einem Flügel steht also z, und z entfällt in jedem Feld, das beide sieht.",
  },
  paint(deduction, position) {
    const picture = paintChainWithHouses(deduction, position);
    markCells(picture, cellsOf(endsOf(chainOf(deduction, position)).flat()), "other");
    return picture;
  },
  tell(deduction, position) {
    const chain = chainOf(deduction, position);
    const { truths, entry, exit } = chain.links[1];
    const ends = endsOf(chain).flat();
    const [pincers, places, house] = [cellsOf(ends), [...entry, ...exit], constraintHouse(truths[0])];
    const [x, digits] = [digitOf(entry[0]), digitsOf(position.open[pincers[0]])];
    const text = {
      en: phrase`The pincers ${the.cells(pincers)} can each be only ${anyOf(digits)}. In ${the.house(house)} the ${x} fits only in ${the.anyCellOf(places)}, and each of these sees a pincer and would take the ${x} from it.`,
      de: phrase`In die Flügel ${the.cells(pincers)} passt jeweils nur ${anyOf(digits)}. In ${the.house(house)} passt die ${x} nur in ${the.anyCellOf(places)}, und jedes dieser Felder sieht einen Flügel und nähme ihm die ${x}.`,
    };
    return { text: sentences(text, oneOfThese(ends)), notation: eureka(chain, deduction) };
  },
};
