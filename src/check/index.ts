import type { Sheet } from "../core/input.ts";
import type { Translated } from "../core/language.ts";
import { Board, type Claim } from "./board.ts";
import { nameOf, Refusal, readCellDigit, readList, readObject } from "./reading.ts";
import { type Premises, requireProof } from "./rules.ts";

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

/** The first step whose proof does not hold, if there is one. */
export function checkSteps(start: Sheet, steps: readonly unknown[], checking: Checking): Refused | undefined {
  const board = startingBoard(start);
  if (board.absurd) {
    const messages = {
      en: "Two digits of the starting position clash.",
      de: "Zwei Ziffern der Ausgangsstellung widersprechen sich.",
    };
    return { step: 0, messages };
  }
  const premises = { givens: new Set(placed(start.givens)), hasOneSolution: checking.hasOneSolution };
  for (const [index, step] of steps.entries()) {
    try {
      const claims = provedClaims(step, board, premises);
      if (checking.inSequence) for (const claim of claims) board.learn(claim);
    } catch (error) {
      if (error instanceof Refusal) return { step: index + 1, messages: error.messages };
      throw error;
    }
  }
  return undefined;
}

function provedClaims(step: unknown, board: Board, premises: Premises): Claim[] {
  const { placements, eliminations, proof } = readObject(step, "steps");
  const claims = [
    ...readList(eliminations, "eliminations", readCellDigit).map((candidate) => ({ candidate, holds: false })),
    ...readList(placements, "placements", readCellDigit).map((candidate) => ({ candidate, holds: true })),
  ];
  if (claims.length === 0) throw new Refusal({ en: "The step changes nothing.", de: "Der Schritt ändert nichts." });
  if (board.absurd) {
    throw new Refusal({
      en: "The earlier steps have shown that the position has no solution.",
      de: "Die früheren Schritte haben gezeigt, dass die Stellung keine Lösung hat.",
    });
  }
  const stale = claims.find(({ candidate }) => !board.isOpen(candidate));
  if (stale) {
    throw new Refusal({
      en: `${nameOf(stale.candidate)} is no longer a candidate.`,
      de: `${nameOf(stale.candidate)} ist kein Kandidat mehr.`,
    });
  }
  requireProof(readObject(proof, "proof"), claims, board, premises);
  return claims;
}

function placed(grid: Uint8Array): number[] {
  return [...grid].flatMap((digit, cell) => (digit === 0 ? [] : [cell * 9 + digit - 1]));
}

function startingBoard({ digits, marks }: Sheet): Board {
  const board = new Board();
  for (const candidate of placed(digits)) board.learn({ candidate, holds: true });
  marks?.forEach((mask, cell) => {
    if (mask === 0 || digits[cell] !== 0) return;
    for (let bit = 0; bit < 9; bit++)
      if (!(mask & (1 << bit))) board.learn({ candidate: cell * 9 + bit, holds: false });
  });
  return board;
}
