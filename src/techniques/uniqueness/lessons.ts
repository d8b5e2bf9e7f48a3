/** Deadly patterns. The customary types differ in what their proofs count beside the pattern. */

import {
  type Candidate,
  candidateAt,
  cellOf,
  cellsOf,
  constraintDigit,
  constraintHouse,
  digitsAmong,
  isCellConstraint,
  isMember,
} from "../../core/constraints.ts";
import { type Cell, sharedHouses } from "../../core/geometry.ts";
import type { Translated } from "../../core/language.ts";
import type { Picture } from "../../core/picture.ts";
import type { Position } from "../../core/position.ts";
import type { CountProof } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { the } from "../../wording/mentions.ts";
import { countOf, markCandidates, markCells, markHouses, pictureOf } from "../../wording/painting.ts";
import type { Teaching } from "../../wording/teaching.ts";
import { allOf, anyOf, phrase, sentences, type Wording } from "../../wording/wording.ts";

interface Threat extends CountProof<number> {
  deadly: Candidate[];
  cells: Cell[];
  /** The other candidates of those cells, and the cells that have any. */
  escapes: Candidate[];
  roofs: Cell[];
}

interface Way {
  type: number;
  text: Wording;
}

function threatOf(deduction: Deduction, position: Position): Threat {
  const { deadly = [], ...cover } = countOf(deduction);
  const cells = cellsOf(deadly);
  const escapes = position.membersOfEach(cells).filter((member) => !deadly.includes(member));
  return { ...cover, deadly, cells, escapes, roofs: cellsOf(escapes) };
}

function wayOut(threat: Threat): Way {
  const { truths, roofs } = threat;
  if (truths.length === 0) return roofs.length === 1 ? oneRoof(threat) : commonEscape(threat);
  if (isCellConstraint(truths[0])) return nakedSubset(threat);
  return truths.length === 1 ? confinedDigit(threat) : confinedTwice(threat);
}

function oneRoof({ escapes, roofs: [roof] }: Threat): Way {
  const extras = digitsAmong(escapes);
  const text = {
    en: phrase`Only ${the.cell(roof)} can prevent that, by being ${anyOf(extras)}.`,
    de: phrase`Das kann nur ${the.cell(roof)} verhindern, indem dort die ${anyOf(extras)} steht.`,
  };
  return { type: 1, text };
}

function commonEscape({ escapes, roofs }: Threat): Way {
  const extras = digitsAmong(escapes);
  const two = escapes.length === 2;
  const listed = the.anyCandidate(escapes);
  const oneDigit = {
    en: phrase`Only the extra candidate ${extras[0]} in ${the.anyCell(roofs)} can prevent that, so a cell that sees ${two ? "both" : "them all"} is not ${extras[0]}.`,
    de: phrase`Das kann nur der Zusatzkandidat ${extras[0]} in ${the.anyCell(roofs)} verhindern. Ein Feld, das ${two ? "beide" : "sie alle"} sieht, kann daher keine ${extras[0]} enthalten.`,
  };
  const several = {
    en: phrase`Only an extra candidate can prevent that: ${listed}. A candidate that clashes with each of them is false.`,
    de: phrase`Das kann nur ein Zusatzkandidat verhindern: ${listed}. Ein Kandidat, der jedem von ihnen widerspricht, ist falsch.`,
  };
  return { type: sharedHouses(roofs).length > 0 ? 2 : 5, text: extras.length === 1 ? oneDigit : several };
}

function nakedSubset({ truths, links, escapes, roofs }: Threat): Way {
  const [extras, digits, house] = [digitsAmong(escapes), links.map(constraintDigit), constraintHouse(links[0])];
  const text = {
    en: phrase`To prevent that, ${the.anyCell(roofs)} must be ${anyOf(extras)}. Whichever cell does so forms a naked subset with ${the.cells(truths)}, which uses up ${allOf(digits)} in ${the.house(house)}.`,
    de: phrase`Um das zu verhindern, muss in ${the.anyCell(roofs)} die ${anyOf(extras)} stehen. Welches Feld das auch ist: Zusammen mit ${the.cells(truths)} verbraucht es in ${the.house(house)} die Ziffern ${allOf(digits)}.`,
  };
  return { type: 3, text };
}

function confinedDigit({ truths: [truth], roofs }: Threat): Way {
  const [digit, house] = [constraintDigit(truth), constraintHouse(truth)];
  const text = {
    en: phrase`Only ${the.cells(roofs)} have extra candidates. ${the.house(house)} needs its ${digit} in one of the two, so the other must take an extra candidate.`,
    de: phrase`Zusatzkandidaten haben nur ${the.cells(roofs)}. In einem der beiden Felder braucht ${the.house(house)} die ${digit}, also muss im anderen ein Zusatzkandidat stehen.`,
  };
  return { type: 4, text };
}

function tellConfined({ truths }: Threat): Wording {
  const [digit, houses] = [constraintDigit(truths[0]), truths.map(constraintHouse)];
  return {
    en: phrase`In ${the.houses(houses)} the ${digit} fits only in these corners.`,
    de: phrase`In ${the.houses(houses)} passt die ${digit} nur in diese Ecken.`,
  };
}

function confinedTwice(threat: Threat): Way {
  const [digit, { roofs }] = [constraintDigit(threat.truths[0]), threat];
  const text = sentences(tellConfined(threat), {
    en: phrase`If it stood in ${the.anyCell(roofs)}, it would stand in both, and only these two have extra candidates.`,
    de: phrase`Stünde die ${digit} in ${the.anyCell(roofs)}, dann in beiden, und nur diese beiden Felder haben Zusatzkandidaten.`,
  });
  return { type: 6, text };
}

function confinedAtCorner(threat: Threat): Wording {
  const { truths, links: sides, cells, deadly } = threat;
  const digit = constraintDigit(truths[0]);
  const [other] = digitsAmong(deadly).filter((each) => each !== digit);
  const [corner] = cells.filter((cell) => truths.every((truth) => isMember(candidateAt(cell, digit), truth)));
  const [opposite] = cells.filter((cell) => cell !== corner && !sides.includes(cell));
  return sentences(tellConfined(threat), {
    en: phrase`If ${the.cell(corner)} were ${other}, then ${the.cells(sides)} would be ${digit} and ${the.cell(opposite)} would be ${other}: just that pattern.`,
    de: phrase`Stünde in ${the.cell(corner)} die ${other}, so stünde in ${the.cells(sides)} die ${digit} und in ${the.cell(opposite)} die ${other}: genau dieses Muster.`,
  });
}

function tellSwap({ cells, deadly }: Threat): Wording {
  const digits = digitsAmong(deadly);
  const shape = cells.length === 4 ? { en: "rectangle", de: "im Rechteck" } : { en: "loop", de: "im Ring" };
  return {
    en: phrase`If the ${shape.en} ${the.cells(cells)} held only ${allOf(digits)}, the two digits could be swapped there, which would give a second solution.`,
    de: phrase`Stünden ${shape.de} ${the.cells(cells)} nur ${allOf(digits)}, so ließen sich die beiden Ziffern dort tauschen, und es gäbe eine zweite Lösung.`,
  };
}

function tellFilled(threat: Threat, position: Position): Wording {
  const filled = threat.cells.filter((cell) => position.digits[cell] !== 0);
  return sentences(
    {
      en: phrase`The digits in ${the.cells(filled)} were found, not given.`,
      de: phrase`Die Ziffern in ${the.cells(filled)} sind eingetragen und keine Vorgaben.`,
    },
    tellSwap(threat),
  );
}

function tellGrave({ escapes }: Threat): Wording {
  const listed = allOf(escapes.map((extra) => the.candidate(extra)));
  const one = escapes.length === 1;
  return {
    en: phrase`Without the extra ${one ? "candidate" : "candidates"} ${listed}, every empty cell would have two candidates, and every missing digit two places in each house. Whichever half of them solved the puzzle, the other half would solve it too.`,
    de: phrase`Ohne ${one ? "den" : "die"} Zusatzkandidaten ${listed} hätte jedes freie Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze je Einheit. Löste die eine Hälfte davon das Rätsel, so täte es die andere auch.`,
  };
}

/** A grave is the whole grid, so only its roofs stand out. */
function paintThreat(deduction: Deduction, position: Position): Picture {
  const { truths, links, deadly, cells, escapes, roofs } = threatOf(deduction, position);
  const shown = deduction.technique === "bug" ? roofs : cells;
  const partners = truths.filter(isCellConstraint);
  const picture = pictureOf(deduction);
  markHouses(picture, truths, "base");
  markHouses(picture, links, "cover");
  markCells(picture, partners, "other");
  markCells(picture, shown, "pattern");
  markCandidates(picture, escapes, "special");
  for (const truth of truths) markCandidates(picture, position.members(truth), "other");
  markCandidates(
    picture,
    deadly.filter((member) => position.has(member) && shown.includes(cellOf(member))),
    "pattern",
  );
  return picture;
}

function typed(name: Translated, summary: Translated, open: (threat: Threat, position: Position) => Wording): Teaching {
  return {
    name,
    summary,
    paint: paintThreat,
    tell(deduction, position) {
      const threat = threatOf(deduction, position);
      const way = wayOut(threat);
      // Only unique rectangles count escapes that share no house as a type of their own.
      const type = way.type === 5 && deduction.technique !== "unique-rectangle" ? 2 : way.type;
      return {
        name: { en: `${name.en}, type ${type}`, de: `${name.de}, Typ ${type}` },
        text: sentences(open(threat, position), way.text),
      };
    },
  };
}

export const uniqueRectangle: Teaching = typed(
  { en: "Unique rectangle", de: "Unique Rectangle" },
  {
    en: "Four cells in two rows, two columns and two boxes cannot hold just two digits, or these could be swapped. At least one of their extra candidates is true.",
    de: "Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können nicht bloß zwei Ziffern enthalten, sonst ließen sich diese tauschen. Mindestens einer ihrer Zusatzkandidaten ist wahr.",
  },
  tellSwap,
);

export const hiddenRectangle: Teaching = {
  name: { en: "Hidden rectangle", de: "Hidden Rectangle" },
  summary: {
    en: "One corner of a rectangle has just two candidates, and in the lines of the opposite corner one of them fits only in the rectangle. That corner cannot hold the other.",
    de: "Eine Ecke eines Rechtecks hat nur zwei Kandidaten, und in Zeile und Spalte der Gegenecke passt einer davon nur ins Rechteck. Den anderen kann die Gegenecke nicht enthalten.",
  },
  paint: paintThreat,
  tell(deduction, position) {
    const threat = threatOf(deduction, position);
    return { text: sentences(tellSwap(threat), confinedAtCorner(threat)) };
  },
};

export const avoidableRectangle: Teaching = typed(
  { en: "Avoidable rectangle", de: "Avoidable Rectangle" },
  {
    en: "Some corners of a rectangle are already filled, though not by givens. The rest must not complete it with the same two digits.",
    de: "In einem Rechteck sind schon Ecken gefüllt, aber nicht mit Vorgaben. Die übrigen dürfen es nicht mit denselben zwei Ziffern vollenden.",
  },
  tellFilled,
);

export const uniqueLoop: Teaching = typed(
  { en: "Unique loop", de: "Unique Loop" },
  {
    en: "Six or more cells, two in each of their houses, cannot hold just two digits, or these could be swapped. At least one of their extra candidates is true.",
    de: "Sechs oder mehr Felder, je zwei in jeder ihrer Einheiten, können nicht bloß zwei Ziffern enthalten, sonst ließen sich diese tauschen. Mindestens einer ihrer Zusatzkandidaten ist wahr.",
  },
  tellSwap,
);

export const bivalueGrave: Teaching = typed(
  { en: "Bivalue universal grave", de: "Bivalue Universal Grave" },
  {
    en: "A grid in which every cell has two candidates and every digit two places a house never has just one solution. At least one of the few extra candidates is true.",
    de: "Ein Gitter, in dem jedes Feld zwei Kandidaten und jede Ziffer zwei Plätze je Einheit hat, ist nie eindeutig lösbar. Mindestens einer der wenigen Zusatzkandidaten ist wahr.",
  },
  tellGrave,
);
