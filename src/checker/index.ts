/** The proof checker: it accepts or refuses a step by the rules of docs/proofs.md, and knows no technique. */

import type { Sheet } from "../core/input.ts";
import type { Translated } from "../core/language.ts";
import type { Position } from "../core/position.ts";
import { Board, type Claim } from "./board.ts";
import { type Proved, readStep } from "./reading.ts";
import { type Premises, requireProof } from "./rules.ts";
import { nameOf, Unproved } from "./unproved.ts";

export type { Proved };

export interface Refused {
  /** Counted from 1; 0 if the starting position itself is impossible. */
  step: number;
  messages: Translated;
}

export interface Checking {
  /** Whether each step builds on those before it, as in a path, or all stand in the starting position. */
  inSequence: boolean;
  hasOneSolution(): boolean;
}

/** For steps as results carry them: the first whose proof does not hold, or else all of them as numbers. */
export function checkSteps(start: Sheet, steps: readonly unknown[], checking: Checking): Refused | Proved[] {
  const board = startingBoard(start);
  if (board.absurd) return { step: 0, messages: CLASH };
  const checked: Proved[] = [];
  const messages = objectionTo(() => {
    // One at a time, so that a malformed step is not blamed before an earlier, unproved one.
    for (const given of steps) {
      const { assumesUniqueness, ...step } = readStep(given);
      const hasOneSolution = (): boolean => {
        if (!assumesUniqueness) throw new Unproved(UNDECLARED);
        return checking.hasOneSolution();
      };
      const claims = provedClaims(step, board, { givens: start.givens, hasOneSolution });
      if (checking.inSequence) for (const claim of claims) board.learn(claim);
      checked.push(step);
    }
  });
  return messages ? { step: checked.length + 1, messages } : checked;
}

/** For a step inside the library: why its proof does not hold in this position, if it does not. */
export function checkInPosition(
  step: Proved,
  { givens, digits, open }: Position,
  hasOneSolution: () => boolean,
): Translated | undefined {
  return objectionTo(() => provedClaims(step, Board.of(digits, open), { givens, hasOneSolution }));
}

const CLASH: Translated = {
  en: "Two digits of the starting position clash.",
  de: "Zwei Ziffern der Ausgangsstellung widersprechen sich.",
};

const UNDECLARED: Translated = {
  en: 'The proof assumes exactly one solution, but the step does not say so in "assumesUniqueness".',
  de: "Der Beweis setzt genau eine Lösung voraus, doch der Schritt gibt das in „assumesUniqueness“ nicht an.",
};

function objectionTo(check: () => void): Translated | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Unproved) return error.messages;
    throw error;
  }
}

function provedClaims({ placements, eliminations, proof }: Proved, board: Board, premises: Premises): Claim[] {
  const claims: Claim[] = [];
  for (const candidate of eliminations) claims.push(candidate * 2);
  for (const candidate of placements) claims.push(candidate * 2 + 1);
  if (claims.length === 0) throw new Unproved({ en: "The step changes nothing.", de: "Der Schritt ändert nichts." });
  if (board.absurd) {
    throw new Unproved({
      en: "The earlier steps have shown that the position has no solution.",
      de: "Die früheren Schritte haben gezeigt, dass die Stellung keine Lösung hat.",
    });
  }
  const stale = claims.find((claim) => !board.isOpen(claim >> 1));
  if (stale !== undefined) {
    throw new Unproved({
      en: `${nameOf(stale >> 1)} is no longer a candidate.`,
      de: `${nameOf(stale >> 1)} ist kein Kandidat mehr.`,
    });
  }
  requireProof(proof, claims, board, premises);
  return claims;
}

function startingBoard({ digits, marks }: Sheet): Board {
  const board = new Board();
  digits.forEach((digit, cell) => {
    if (digit !== 0) board.learn((cell * 9 + digit - 1) * 2 + 1);
  });
  marks?.forEach((mask, cell) => {
    if (mask === 0 || digits[cell] !== 0) return;
    for (let bit = 0; bit < 9; bit++) if (!(mask & (1 << bit))) board.learn((cell * 9 + bit) * 2);
  });
  return board;
}
