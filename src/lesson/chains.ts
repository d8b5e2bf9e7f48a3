import { type Candidate, constraintHouse, digitOf, isCellConstraint } from "../core/constraints.ts";
import type { Translated } from "../core/language.ts";
import type { Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import {
  type Chain,
  chainOf,
  digitsAmong,
  endsOf,
  eureka,
  type Node,
  paintChain,
  type StrongLink,
} from "./chain-links.ts";
import type { Teaching, Telling } from "./teaching.ts";
import { cellsOf, conclude, de, en, sentences, type Words } from "./words.ts";

/** A longer chain is summed up, and told link by link in its details. */
const MOST_LINKS_TOLD = 5;

/** Each takes the verb next in German. Changing them keeps a row of like sentences readable. */
const OPENERS: readonly Translated[] = [
  { en: "Then", de: "Dann" },
  { en: "In that case", de: "Damit" },
  { en: "In turn", de: "Folglich" },
];

/** "5 in r1c2 or r1c3". */
export function nodeWords(words: Words, node: Node): string {
  return `${digitOf(node[0])} in ${words.anyCell(cellsOf(node))}`;
}

/** That one of some candidates of one digit is true, and what this does to the cells around them. */
export function oneOfThese(candidates: readonly Candidate[]): Translated {
  const [digit, cells] = [digitOf(candidates[0]), cellsOf(candidates)];
  const two = cells.length === 2;
  if (cells.length === 1)
    return {
      en: `Either way ${en.cell(cells[0])} is ${digit}.`,
      de: `In jedem Fall steht in ${de.cell(cells[0])} die ${digit}.`,
    };
  return {
    en: `Either way ${en.anyCell(cells)} is ${digit}, and a cell that sees ${two ? "both" : "them all"} is not.`,
    de: `In jedem Fall steht in ${de.anyCell(cells)} eine ${digit}, und ein Feld, das ${two ? "beide" : "sie alle"} sieht, kann keine enthalten.`,
  };
}

/** What follows within a strong link once its entry is false, as a clause that can follow "so" or "also". */
function consequence({ truths, exit, inner }: StrongLink): Translated {
  const [digit, cells] = [digitOf(exit[0]), cellsOf(exit)];
  if (truths.length > 1) {
    const digits = digitsAmong([...inner, ...exit]);
    return {
      en: `the almost locked set ${en.cells(truths)} needs ${en.all(digits)}, with the ${nodeWords(en, exit)}`,
      de: `braucht das Almost Locked Set aus ${de.cells(truths)} die Ziffern ${de.all(digits)}, darunter die ${nodeWords(de, exit)}`,
    };
  }
  if (isCellConstraint(truths[0])) return { en: `it must be ${digit}`, de: `bleibt dort nur die ${digit}` };
  const house = constraintHouse(truths[0]);
  return {
    en: `${en.house(house)} has its ${digit} in ${en.anyCell(cells)}`,
    de: `hat ${de.house(house)} die ${digit} in ${de.anyCell(cells)}`,
  };
}

function tellLink(link: StrongLink, index: number): Translated {
  const [digit, cells] = [digitOf(link.entry[0]), cellsOf(link.entry)];
  const isNot = `${en.cells(cells)} ${cells.length === 1 ? "is" : "are"} not ${digit}`;
  const follows = consequence(link);
  if (index === 0) {
    return {
      en: `If ${isNot}, ${follows.en}.`,
      de: `Steht in ${de.cells(cells)} keine ${digit}, so ${follows.de}.`,
    };
  }
  const opener = OPENERS[(index - 1) % OPENERS.length];
  return {
    en: `${opener.en} ${isNot}, so ${follows.en}.`,
    de: `${opener.de} steht in ${de.cells(cells)} keine ${digit}, also ${follows.de}.`,
  };
}

function sumUp({ links }: Chain): Translated {
  const listed = (words: Words): string =>
    links
      .slice(1)
      .map(({ exit }) => nodeWords(words, exit))
      .join("; ");
  const hasSets = links.slice(1).some(({ truths }) => truths.length > 1);
  const hasCells = links.slice(1).some(({ truths }) => truths.length === 1 && isCellConstraint(truths[0]));
  const hasHouses = links.slice(1).some(({ truths }) => !isCellConstraint(truths[0]));
  const reasons = [
    ...(hasCells ? [{ en: "a cell one candidate", de: "einem Feld nur einen Kandidaten" }] : []),
    ...(hasHouses ? [{ en: "a digit one way into a house", de: "einer Ziffer nur einen Weg in eine Einheit" }] : []),
    ...(hasSets
      ? [{ en: "an almost locked set no digit to spare", de: "einem Almost Locked Set keine überzählige Ziffer" }]
      : []),
  ];
  return sentences(tellLink(links[0], 0), {
    en: `From there each digit forces the next, by leaving ${en.any(reasons.map((reason) => reason.en))}: ${listed(en)}.`,
    de: `Von da an erzwingt jede Ziffer die nächste, weil sie ${de.any(reasons.map((reason) => reason.de))} lässt: ${listed(de)}.`,
  });
}

/** What the two ends show together. */
export function tellEnds(chain: Chain): Translated {
  const [start, end] = endsOf(chain);
  if (digitOf(start[0]) === digitOf(end[0])) return oneOfThese([...start, ...end]);
  return {
    en: `Either way there is the ${nodeWords(en, start)} or the ${nodeWords(en, end)}, and a candidate that clashes with both is false.`,
    de: `In jedem Fall steht die ${nodeWords(de, start)} oder die ${nodeWords(de, end)}, und ein Kandidat, der beidem widerspricht, ist falsch.`,
  };
}

function tellLoop(chain: Chain): Translated {
  const [start] = endsOf(chain);
  const sets = {
    en: "Each set also needs all of its other digits.",
    de: "Jedes Set braucht außerdem alle seine übrigen Ziffern.",
  };
  return sentences(
    {
      en: `That rules out the ${nodeWords(en, start)}, where the chain began: it is a loop, and runs just as well backwards. Wherever one of its digits rules out the next, one of the two is therefore true, and a candidate that clashes with both is false.`,
      de: `Das schließt die ${nodeWords(de, start)} aus, mit der die Kette begann: Sie ist ein Ring und lässt sich ebenso rückwärts lesen. Wo eine ihrer Ziffern die nächste ausschließt, ist daher eine der beiden wahr, und ein Kandidat, der beiden widerspricht, ist falsch.`,
    },
    chain.links.some(({ inner }) => inner.length > 0) ? sets : undefined,
  );
}

function tellChain(deduction: Deduction, position: Position, loopName: Translated): Telling {
  const chain = chainOf(deduction, position);
  const steps = chain.links.map(tellLink);
  const closing = [chain.isLoop ? tellLoop(chain) : tellEnds(chain), conclude(deduction)];
  const isLong = steps.length > MOST_LINKS_TOLD;
  return {
    text: sentences(...(isLong ? [sumUp(chain)] : steps), ...closing),
    notation: eureka(chain, deduction),
    ...(chain.isLoop && { name: loopName }),
    ...(isLong && { details: (lang) => [...steps, ...closing].map((sentence) => sentence[lang]) }),
  };
}

function chainTeaching(name: Translated, loopName: Translated, summary: Translated): Teaching {
  return { name, summary, paint: paintChain, tell: (deduction, position) => tellChain(deduction, position, loopName) };
}

export const xChain: Teaching = chainTeaching(
  { en: "X-Chain", de: "X-Chain" },
  { en: "X-Cycle", de: "X-Cycle" },
  {
    en: "Houses with only two places for one digit form a chain. One of its ends holds the digit, so a cell that sees both ends does not.",
    de: "Einheiten mit nur zwei Plätzen für eine Ziffer bilden eine Kette. An einem ihrer Enden steht die Ziffer, also entfällt sie in jedem Feld, das beide Enden sieht.",
  },
);

export const xyChain: Teaching = chainTeaching(
  { en: "XY-Chain", de: "XY-Chain" },
  { en: "XY-Loop", de: "XY-Loop" },
  {
    en: "Cells with two candidates force each other in a chain. One of its ends holds a certain digit, so a cell that sees both ends does not.",
    de: "Felder mit zwei Kandidaten erzwingen einander in einer Kette. An einem ihrer Enden steht eine bestimmte Ziffer, also entfällt sie in jedem Feld, das beide Enden sieht.",
  },
);

export const plainChain: Teaching = chainTeaching(
  { en: "Alternating inference chain", de: "Alternating Inference Chain" },
  { en: "Continuous loop", de: "Continuous Loop" },
  {
    en: "Strong links (one of two is true) alternate with weak links (one of two is false). One end of the chain is true, so a candidate that clashes with both ends goes.",
    de: "Starke Verbindungen (eines von zweien ist wahr) wechseln sich mit schwachen ab (eines von zweien ist falsch). Ein Ende der Kette ist wahr, also entfällt jeder Kandidat, der beiden Enden widerspricht.",
  },
);

export const groupedChain: Teaching = chainTeaching(
  { en: "Grouped chain", de: "Grouped AIC" },
  { en: "Grouped loop", de: "Grouped Loop" },
  {
    en: "An alternating chain in which a digit's two or three places where a box meets a line count as one node.",
    de: "Eine alternierende Kette, in der die zwei oder drei Plätze einer Ziffer im Schnitt eines Blocks mit einer Zeile oder Spalte als ein Knoten zählen.",
  },
);

export const chainWithSets: Teaching = chainTeaching(
  { en: "Chain with almost locked sets", de: "AIC mit Almost Locked Sets" },
  { en: "Loop with almost locked sets", de: "Loop mit Almost Locked Sets" },
  {
    en: "An alternating chain that passes through almost locked sets: cells of a house with one digit to spare, which need all the others once they lose one.",
    de: "Eine alternierende Kette, die durch Almost Locked Sets führt: Felder einer Einheit mit einer überzähligen Ziffer, die alle übrigen brauchen, sobald sie eine verlieren.",
  },
);
