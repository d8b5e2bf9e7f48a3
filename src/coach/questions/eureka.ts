/** Reads a chain in Eureka notation. Whether it holds, and what its sets mean on the board, is for chain.ts to say. */

import type { Candidate } from "../../core/constraints.ts";
import { type KandidatError, quoted } from "../../core/errors.ts";
import type { Cell, Digit } from "../../core/geometry.ts";
import type { Conclusion } from "../../core/position.ts";
import { CELLS_PATTERN, notUnderstood, readCells, readConclusion, splitAtArrow } from "./claim.ts";

/** A digit in one of some cells. A side of a set lists several digits, of which the chain goes on with one. */
export interface WrittenNode {
  digits: Digit[];
  cells: Cell[];
}

type LinkSign = "=" | "-";

export interface WrittenChain {
  nodes: WrittenNode[];
  /** `signs[i]` joins node i to the next. */
  signs: LinkSign[];
  /** Whether it says that it is a loop. */
  isLoop: boolean;
  /** Either one of these is true, or the chain holds. */
  fins: Candidate[];
  claimed?: Conclusion;
}

const DIGITS = "[1-9]+(?:[-=][1-9]+)*";
/** "(3-9)r8c5", "3r8c5", "r8c5(3)", or "r8c5" with the digit before it. */
const TERM = new RegExp(`^(?:\\((${DIGITS})\\)|([1-9]+))?[{(]?(${CELLS_PATTERN})[})]?(?:\\((${DIGITS})\\))?`);
const LOOP = /[-;, @]*\(?(?:continuous |nice )*(?:loop|ring)\)?$|-$/;

export function readChain(text: unknown): WrittenChain {
  const { reasoning, conclusion } = splitAtArrow(text);
  // "(1): r5c4=r5c8" has its one digit in front, and "X-Chain: …" its name.
  const [, label = "", body] = /^(?:(.*):|\d+[.)] )?(.*)$/.exec(reasoning) as RegExpExecArray;
  const compact = body
    .replace(LOOP, "")
    .replace(/ /g, "")
    .replace(/([-=])\1+/g, "$1")
    .replace(/^-/, "");
  const [, fins, links = compact] = /^(.+)=\[(.+)\]$/.exec(compact) ?? [];
  const sharedDigit = /(?:^|[ (])([1-9])\)?$/.exec(label.trim())?.[1];
  return {
    ...readLinks(links, sharedDigit),
    isLoop: LOOP.test(body),
    fins: fins ? readConclusion(fins.replace(/\|(?=[(\d])/g, " ")).placements.slice() : [],
    claimed: conclusion ? readConclusion(conclusion.replace(LOOP, "")) : undefined,
  };
}

function readLinks(text: string, sharedDigit?: string): Pick<WrittenChain, "nodes" | "signs"> {
  const nodes: WrittenNode[] = [];
  const signs: LinkSign[] = [];
  let lastDigit = sharedDigit;
  for (let rest = text; ; rest = rest.slice(1)) {
    const term = TERM.exec(rest);
    const digits = term && (term[1] ?? term[2] ?? term[4] ?? lastDigit);
    if (!term || !digits) throw noChain(rest);
    for (const part of digits.split(/([-=])/)) {
      if (part === "=" || part === "-") signs.push(part);
      else nodes.push({ digits: [...new Set(part)].map(Number), cells: readCells(term[3]) });
    }
    lastDigit = digits.at(-1);
    rest = rest.slice(term[0].length);
    if (rest === "") break;
    if (rest[0] !== "=" && rest[0] !== "-") throw noChain(rest);
    signs.push(rest[0]);
  }
  if (!signs.includes("=")) {
    throw notUnderstood({
      en: "A chain needs at least one strong link, as in (5)r1c2 = (5)r1c8.",
      de: "Eine Kette braucht mindestens eine starke Verbindung, etwa (5)Z1S2 = (5)Z1S8.",
    });
  }
  return { nodes, signs };
}

function noChain(rest: string): KandidatError {
  const shown = rest.slice(0, 30);
  const example = "(5=3)r1c2 - (3)r1c8 = (3)r5c8 - (3=5)r5c4 => r1c4<>5";
  return notUnderstood({
    en: `${shown ? `The chain cannot be read from ${quoted(shown, "en")} on.` : "The chain ends too early."} Write it in Eureka notation, such as ${example}.`,
    de: `${shown ? `Ab ${quoted(shown, "de")} lässt sich die Kette nicht lesen.` : "Die Kette endet zu früh."} Schreiben Sie sie in Eureka-Notation, etwa ${example}.`,
  });
}
