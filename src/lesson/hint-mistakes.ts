/** The four stages of a mistake: that there is one, where it is, why it is one, and what to do. */

import {
  type Candidate,
  type Constraint,
  cellOf,
  constraintDigit,
  constraintHouse,
  digitOf,
  isCellConstraint,
} from "../core/constraints.ts";
import { type Cell, digitsOf, sharedHouses } from "../core/geometry.ts";
import { capitalize, type Language, type Translated } from "../core/language.ts";
import type { Picture } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import { blockersOf, neededGone } from "./blockers.ts";
import { markCandidates, markHouses } from "./painting.ts";
import { theDigits } from "./paper-reasons.ts";
import { type Scene, sceneOf } from "./scene.ts";
import { de, en, sentences, type Words } from "./words.ts";

/** The last open member of a truth. */
export interface Forced {
  candidate: Candidate;
  truth: Constraint;
}

/** After the mistake these digits are forced in turn, and then `deadEnd` has no member left. */
export interface Refutation {
  forced: Forced[];
  deadEnd: Constraint;
}

export interface WrongDigit {
  candidate: Candidate;
  /** A peer that rightly holds the same digit. */
  clash?: Cell;
  refutation?: Refutation;
}

export interface LostMark {
  cell: Cell;
  /** What the board allows there and the marks lack. The true digit is among it. */
  missing: Candidate[];
  refutation?: Refutation;
}

export interface Faults {
  /** The givens and the right entries. */
  right: Position;
  digits: WrongDigit[];
  marks: LostMark[];
}

/** Beyond these, more reasons teach nothing new. */
const MOST_REASONS = 5;
/** More cells than these are named by their short names. */
const MOST_SPELT_OUT = 3;

export function mistakeScenes(faults: Faults, lang: Language): Scene[] {
  const cells = faults.digits.map(({ candidate }): Picture["cells"][number] => ({
    cell: cellOf(candidate),
    role: "eliminate",
  }));
  for (const { cell } of faults.marks) cells.push({ cell, role: "special" });
  return [
    sceneOf(1, { en: "Something is wrong", de: "Etwas stimmt nicht" }, that(faults), {}, lang),
    sceneOf(2, { en: "Where", de: "Wo" }, where(faults), { cells }, lang),
    ...whyScenes(faults, cells, lang),
    sceneOf(4, { en: "What to do", de: "Was zu tun ist" }, remedy(faults), { cells }, lang),
  ];
}

/** The sentence for none, one or several. */
function byCount(count: number, one: Translated, several: Translated): Translated | undefined {
  return count === 0 ? undefined : count === 1 ? one : several;
}

function that({ digits, marks }: Faults): Translated {
  return sentences(
    byCount(
      digits.length,
      { en: "One of your digits is wrong.", de: "Eine Ihrer Ziffern ist falsch." },
      {
        en: `${capitalize(en.number(digits.length))} of your digits are wrong.`,
        de: `${capitalize(de.number(digits.length))} Ihrer Ziffern sind falsch.`,
      },
    ),
    byCount(
      marks.length,
      {
        en: "In one cell your pencil marks lack the digit that belongs there.",
        de: "In einem Feld fehlt in Ihren Notizen die Ziffer, die dorthin gehört.",
      },
      {
        en: `In ${en.number(marks.length)} cells your pencil marks lack the digit that belongs there.`,
        de: `In ${de.number(marks.length)} Feldern fehlt in Ihren Notizen die Ziffer, die dorthin gehört.`,
      },
    ),
  );
}

function listDigits(words: Words, digits: readonly WrongDigit[]): string {
  if (digits.length > MOST_SPELT_OUT) return words.all(digits.map(({ candidate }) => words.candidate(candidate)));
  return digits
    .map(({ candidate }) => `${theDigits(words, [digitOf(candidate)])} in ${words.place(cellOf(candidate))}`)
    .join("; ");
}

function where({ digits, marks }: Faults): Translated {
  const cells = marks.map(({ cell }) => cell);
  const place = (words: Words): string => (cells.length === 1 ? words.place(cells[0]) : words.cells(cells));
  const noted = { en: `Check your marks in ${place(en)}.`, de: `Prüfen Sie Ihre Notizen in ${place(de)}.` };
  const [english, german] = [listDigits(en, digits), listDigits(de, digits)];
  return sentences(
    byCount(
      digits.length,
      { en: `It is ${english}.`, de: `Es ist ${german}.` },
      { en: `These are wrong: ${english}.`, de: `Falsch sind: ${german}.` },
    ),
    cells.length > 0 ? noted : undefined,
  );
}

function whyScenes({ right, digits, marks }: Faults, cells: Picture["cells"], lang: Language): Scene[] {
  const lengthOf = ({ refutation }: { refutation?: Refutation }): number => refutation?.forced.length ?? -1;
  const shortestFirst = <Fault extends WrongDigit | LostMark>(faults: Fault[]): Fault[] =>
    faults.filter((fault) => "clash" in fault || fault.refutation).sort((a, b) => lengthOf(a) - lengthOf(b));
  const reasons = [
    ...shortestFirst(digits).map((fault) => wrongDigitScene(fault, right, lang)),
    ...shortestFirst(marks).map((fault) => lostMarkScene(fault, right, lang)),
  ];
  const shown = reasons.slice(0, MOST_REASONS);
  if (shown.length === cells.length) return shown;
  if (shown.length > 0) {
    const text = {
      en: "What else is wrong shows on comparing your grid with the puzzle's only solution.",
      de: "Was sonst noch falsch ist, zeigt der Vergleich mit der einzigen Lösung des Rätsels.",
    };
    return [...shown, sceneOf(3, { en: "The rest", de: "Der Rest" }, text, { cells }, lang)];
  }
  const text = {
    en: "There is no short reason: the dead end would come only many digits later. But the puzzle has exactly one solution, and it differs there.",
    de: "Einen kurzen Grund gibt es nicht: Die Sackgasse käme erst viele Ziffern später. Das Rätsel hat aber genau eine Lösung, und die sieht dort anders aus.",
  };
  return [sceneOf(3, { en: "Why", de: "Warum" }, text, { cells }, lang)];
}

function wrongDigitScene({ candidate, clash, refutation }: WrongDigit, right: Position, lang: Language): Scene {
  const [cell, digit] = [cellOf(candidate), digitOf(candidate)];
  const title = { en: `Why not ${en.candidate(candidate)}`, de: `Warum nicht ${de.candidate(candidate)}` };
  if (refutation) {
    const text = sentences(
      {
        en: `Suppose the ${digit} stays in ${en.cell(cell)}.`,
        de: `Angenommen, die ${digit} bleibt in ${de.cell(cell)}.`,
      },
      ...tellRefutation(refutation),
    );
    const scene = sceneOf(3, title, text, { cells: [{ cell, role: "eliminate" }] }, lang);
    paintRefutation(scene.picture, refutation, right, [candidate]);
    return scene;
  }
  const peer = clash ?? cell;
  const [house] = sharedHouses([cell, peer]);
  const text = {
    en: `${capitalize(en.house(house))} already has its ${digit}, in ${en.place(peer)}.`,
    de: `${de.house(house)} hat schon eine ${digit}, nämlich in ${de.place(peer)}.`,
  };
  const cells: Picture["cells"] = [
    { cell, role: "eliminate" },
    { cell: peer, role: "other" },
  ];
  return sceneOf(3, title, text, { houses: [{ house, role: "cover" }], cells }, lang);
}

function lostMarkScene({ cell, refutation }: LostMark, right: Position, lang: Language): Scene {
  const title = { en: `The marks in ${en.cell(cell)}`, de: `Die Notizen in ${de.cell(cell)}` };
  const text = sentences(
    {
      en: `Suppose that only your marks could go in ${en.cell(cell)}.`,
      de: `Angenommen, in ${de.cell(cell)} käme nur infrage, was Sie notiert haben.`,
    },
    ...(refutation ? tellRefutation(refutation) : []),
  );
  const scene = sceneOf(3, title, text, { cells: [{ cell, role: "special" }] }, lang);
  if (refutation) paintRefutation(scene.picture, refutation, right, []);
  return scene;
}

function tellRefutation({ forced, deadEnd }: Refutation): Translated[] {
  const steps = forced.map(({ candidate, truth }, index): Translated => {
    const [cell, digit] = [cellOf(candidate), digitOf(candidate)];
    const [then, dann] = index === 0 ? ["Then", "Dann"] : ["Next,", "Danach"];
    if (isCellConstraint(truth)) {
      return {
        en: `${then} only the ${digit} fits in ${en.cell(cell)}.`,
        de: `${dann} passt in ${de.cell(cell)} nur die ${digit}.`,
      };
    }
    const house = constraintHouse(truth);
    return {
      en: `${then} the ${digit} of ${en.house(house)} must go in ${en.cell(cell)}.`,
      de: `${dann} muss die ${digit} von ${de.house(house)} in ${de.cell(cell)} stehen.`,
    };
  });
  const [now, nun] = forced.length === 0 ? ["Then", "Dann"] : ["But now", "Nun aber"];
  if (isCellConstraint(deadEnd)) {
    return [
      ...steps,
      {
        en: `${now} no digit at all fits in ${en.cell(deadEnd)}.`,
        de: `${nun} passt in ${de.cell(deadEnd)} gar keine Ziffer mehr.`,
      },
    ];
  }
  const [house, digit] = [constraintHouse(deadEnd), constraintDigit(deadEnd)];
  return [
    ...steps,
    {
      en: `${now} ${en.house(house)} has no place left for its ${digit}.`,
      de: `${nun} bleibt in ${de.house(house)} kein Platz für die ${digit}.`,
    },
  ];
}

/** The forced digits, the dead end, and the digits that close it. */
function paintRefutation(picture: Picture, { forced, deadEnd }: Refutation, right: Position, wrong: Candidate[]): void {
  const candidates = forced.map(({ candidate }) => candidate);
  markCandidates(picture, candidates, "pattern");
  markHouses(picture, [deadEnd], "base");
  const position = right.clone();
  position.apply({ placements: [...wrong, ...candidates], eliminations: [] });
  picture.rays = blockersOf(position, neededGone(position, { truths: [deadEnd], links: [] })).rays;
  const marked: Picture["cells"] = picture.rays
    .filter(({ from }) => right.digits[from] !== 0)
    .map(({ from }) => ({ cell: from, role: "other" }));
  if (isCellConstraint(deadEnd)) marked.push({ cell: deadEnd, role: "special" });
  for (const mark of marked) if (!picture.cells.some(({ cell }) => cell === mark.cell)) picture.cells.push(mark);
}

function remedy({ right, digits, marks }: Faults): Translated {
  const allowed = (words: Words): string =>
    marks.map(({ cell }) => `${words.all(digitsOf(right.open[cell]))} in ${words.cell(cell)}`).join("; ");
  const renote = {
    en: `Note again all that the board allows: ${allowed(en)}.`,
    de: `Notieren Sie wieder alles, was die eingetragenen Ziffern zulassen: ${allowed(de)}.`,
  };
  const [english, german] = [listDigits(en, digits), listDigits(de, digits)];
  return sentences(
    byCount(
      digits.length,
      { en: `Erase ${english}.`, de: `Löschen Sie ${german}.` },
      {
        en: `Erase these ${en.number(digits.length)} digits.`,
        de: `Löschen Sie diese ${de.number(digits.length)} Ziffern.`,
      },
    ),
    marks.length > 0 ? renote : undefined,
    digits.length > 0
      ? { en: "All other digits are right.", de: "Alle anderen Ziffern stimmen." }
      : { en: "All your digits are right.", de: "Ihre Ziffern stimmen alle." },
  );
}
