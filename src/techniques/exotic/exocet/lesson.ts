import { SIZE } from "../../../core/bits.ts";
import { type Candidate, candidateAt, cellOf, digitIn, digitOf } from "../../../core/constraints.ts";
import { arePeers, type Digit, digitsOf, kindOf } from "../../../core/geometry.ts";
import type { Picture } from "../../../core/picture.ts";
import type { Conclusion, Position } from "../../../core/position.ts";
import { the } from "../../../wording/mentions.ts";
import { markCandidates, markCells, markHouse, pictureOf } from "../../../wording/painting.ts";
import type { DetailDraft } from "../../../wording/scene.ts";
import type { Teaching } from "../../../wording/teaching.ts";
import { allOf, joined, phrase, sentences, type Wording } from "../../../wording/wording.ts";
import { tellCases } from "../../forcing/details.ts";
import type { WithPattern } from "../../shared/finder.ts";
import type { Junior } from "./cells.ts";
import { boundOf, consequencesBehind, tellConsequence, tellShortage } from "./consequence-words.ts";
import type { Exocet } from "./finder.ts";
import type { Reason } from "./reasons.ts";

const SAME_DIGITS: Wording = {
  en: "Both digits of the base thus stand in the targets, one in each.",
  de: "Die beiden Ziffern der Basis stehen somit auch in den Zielfeldern, in jedem eine.",
};

const NOTHING: Conclusion = { placements: [], eliminations: [] };

function tellParts({ base, targets, digits }: Exocet): Wording {
  const named = allOf(digitsOf(digits));
  const held = SIZE[digits] === 2 ? named : { en: phrase`two of ${named}`, de: phrase`zwei der Ziffern ${named}` };
  return {
    en: phrase`The base ${the.cells(base)} holds ${held}. The targets are ${the.cells(targets)}.`,
    de: phrase`In der Basis ${the.cells(base)} stehen ${held}. Die Zielfelder sind ${the.cells(targets)}.`,
  };
}

/** "1 and 2 only in row 4 and row 7; the 3 only in row 5". */
function listCovers(covers: Junior["covers"]): Wording {
  const sharing = (houses: number[]): Digit[] =>
    covers.filter((cover) => `${cover.houses}` === `${houses}`).map(({ digit }) => digit);
  const distinct = covers.filter(({ digit, houses }) => sharing(houses)[0] === digit);
  const where = (houses: number[]): Wording =>
    houses.length === 0 ? { en: "nowhere", de: "nirgends" } : [{ en: "only in ", de: "nur in " }, the.houses(houses)];
  return joined(
    distinct.map(({ houses }) => phrase`${the.digits(sharing(houses))} ${where(houses)}`),
    "; ",
  );
}

function bandOf({ crossLines }: Junior): Wording {
  return kindOf(crossLines[0]) === "col" ? { en: "band", de: "Blockzeile" } : { en: "stack", de: "Blockspalte" };
}

function tellCrossLines({ crossLines }: Junior): Wording {
  return {
    en: phrase`Each base digit stands three times in the cross-lines, ${the.houses(crossLines)}.`,
    de: phrase`Jede Basisziffer steht dreimal in den Querlinien ${the.houses(crossLines)}.`,
  };
}

function tellCovers(junior: Junior, covers: Junior["covers"]): Wording {
  return {
    en: phrase`Outside the base's ${bandOf(junior)} they have room for it twice at most: ${listCovers(covers)}.`,
    de: phrase`Außerhalb der ${bandOf(junior)} der Basis ist dort höchstens zweimal Platz für sie: ${listCovers(covers)}.`,
  };
}

function tellCompanions(junior: Junior): Wording {
  const companions = the.cells(junior.companions);
  return {
    en: phrase`So each base digit must also stand on a cross-line within the ${bandOf(junior)}. For a digit that is really in the base, that can only be in a target, since the companions ${companions} take no base digit.`,
    de: phrase`Also muss jede Basisziffer auch innerhalb der ${bandOf(junior)} auf einer Querlinie stehen. Steht sie wirklich in der Basis, geht das nur in einem Zielfeld, denn in die Begleitfelder ${companions} passt keine Basisziffer.`,
  };
}

function tellReasons({ junior, reasons }: Exocet): Wording {
  if (junior) return sentences(tellCrossLines(junior), tellCovers(junior, junior.covers), tellCompanions(junior));
  const each = {
    en: "Try each of these digits by itself in the base, but in neither target.",
    de: "Setzen Sie jede dieser Ziffern für sich probeweise in die Basis, aber in kein Zielfeld.",
  };
  return sentences(each, ...reasons.map((reason) => [tellShortage(reason), "."]));
}

/** The pattern for some of its digits. */
function paintDigits(conclusion: Conclusion, position: Position, exocet: Exocet, reasons: Reason[]): Picture {
  const { base, targets, junior } = exocet;
  const picture = pictureOf(conclusion);
  const digits = reasons.map(({ digit }) => digit);
  const placesIn = (cells: number[]): Candidate[] =>
    position.membersOfEach(cells).filter((member) => digits.includes(digitOf(member)));
  markCells(picture, base, "pattern");
  markCells(picture, targets, "special");
  markCells(picture, junior?.companions ?? [], "other");
  markCandidates(picture, placesIn(base), "pattern");
  markCandidates(picture, placesIn(targets), "special");
  for (const { digit, houses } of reasons) {
    for (const house of houses) markHouse(picture, house, "base");
    const places = houses.flatMap((house) => position.members(digitIn(house, digit)));
    markCandidates(
      picture,
      places.filter((place) => !base.every((cell) => arePeers(cell, cellOf(place)))),
      "other",
    );
  }
  for (const { digit, houses } of junior?.covers ?? []) {
    if (digits.includes(digit)) for (const house of houses) markHouse(picture, house, "cover");
  }
  return picture;
}

/** One digit at a time, since their places are hard to tell apart in one picture. */
function detailsOf(exocet: Exocet, position: Position): DetailDraft[] {
  const { junior, reasons } = exocet;
  const paint = (reason: Reason) => (): Picture => paintDigits(NOTHING, position, exocet, [reason]);
  if (junior) {
    const covers = reasons.map((reason): DetailDraft => {
      const own = junior.covers.filter(({ digit }) => digit === reason.digit);
      return { depth: 0, text: tellCovers(junior, own), paint: paint(reason) };
    });
    return [{ depth: 0, text: tellCrossLines(junior) }, ...covers, { depth: 0, text: tellCompanions(junior) }];
  }
  return reasons.flatMap((reason) => {
    const text = {
      en: phrase`Suppose the ${reason.digit} is in the base, but in neither target.`,
      de: phrase`Angenommen, die ${reason.digit} steht in der Basis, aber in keinem Zielfeld.`,
    };
    return [{ depth: 0, text, paint: paint(reason) }, ...tellTrials(reason, position)];
  });
}

function tellTrials({ digit, targets, cases }: Reason, position: Position): DetailDraft[] {
  const missed = position.without(targets.map((target) => candidateAt(target, digit)));
  return tellCases({ rule: "cases", cases }, missed, { isInner: true }).map((line) => ({
    ...line,
    depth: line.depth + 1,
  }));
}

export const exocet: Teaching<WithPattern<Exocet>> = {
  name: { en: "Exocet", de: "Exocet" },
  summary: {
    en: "Whichever digit one of two neighbouring base cells takes must also stand in one of two target cells. So the targets hold the same two digits as the base. In a Junior Exocet, three cross-lines show why.",
    de: "Welche Ziffer auch in einem von zwei benachbarten Basisfeldern steht: Sie muss auch in einem von zwei Zielfeldern stehen. Also enthalten die Zielfelder dieselben zwei Ziffern wie die Basis. Beim Junior Exocet zeigen drei Querlinien, warum.",
  },
  paint: (found, position) => paintDigits(found, position, found.pattern, found.pattern.reasons),
  tell({ pattern, eliminations }, position) {
    const consequences = consequencesBehind(pattern, eliminations);
    const further = consequences.map((each, index) => tellConsequence(each, pattern, consequences.slice(0, index)));
    const intro = tellParts(pattern);
    return {
      ...(pattern.junior && { name: { en: "Junior Exocet", de: "Junior Exocet" } }),
      text: sentences(intro, tellReasons(pattern), SAME_DIGITS, ...further),
      details: () => [
        { depth: 0, text: intro },
        ...detailsOf(pattern, position),
        { depth: 0, text: SAME_DIGITS },
        ...consequences.flatMap((each, index) => [
          { depth: 0, text: further[index] },
          ...(each.kind === "bound" ? tellTrials(boundOf(pattern, each.digit, each.target), position) : []),
        ]),
      ],
    };
  },
};
