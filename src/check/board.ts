/**
 * What the checker knows, with a geometry of its own: it shares no logic with the finders, so a fault
 * in theirs cannot hide here. Candidates are named as in proofs ("5r3c7") and numbered from 0 to 728.
 */

const OPEN = 0;
const FALSE = 1;
const TRUE = 2;

export interface Claim {
  candidate: number;
  holds: boolean;
}

export interface Geometry {
  /** By name. */
  candidates: ReadonlyMap<string, number>;
  /** Each constraint's candidates, by its name. */
  members: ReadonlyMap<string, readonly number[]>;
  /** The names of each candidate's cell, row, column and box constraint. */
  constraints: readonly (readonly string[])[];
  /** The other candidates of those four. */
  rivals: readonly (readonly number[])[];
}

let built: Geometry | undefined;

export function geometry(): Geometry {
  built ??= buildGeometry();
  return built;
}

function buildGeometry(): Geometry {
  const candidates = new Map<string, number>();
  const members = new Map<string, number[]>();
  const constraints: string[][] = [];
  for (let row = 1; row <= 9; row++) {
    for (let col = 1; col <= 9; col++) {
      const box = 3 * Math.floor((row - 1) / 3) + Math.ceil(col / 3);
      for (let digit = 1; digit <= 9; digit++) {
        const own = [`r${row}c${col}`, `${digit}r${row}`, `${digit}c${col}`, `${digit}b${box}`];
        for (const name of own) members.set(name, [...(members.get(name) ?? []), constraints.length]);
        candidates.set(`${digit}r${row}c${col}`, constraints.length);
        constraints.push(own);
      }
    }
  }
  const rivals = constraints.map((own, candidate) =>
    own.flatMap((name) => members.get(name) ?? []).filter((other) => other !== candidate),
  );
  return { candidates, members, constraints, rivals };
}

export class Board {
  private readonly states: Uint8Array;
  /** Whether what has been supposed and learnt contradicts itself. Then everything follows. */
  absurd = false;

  constructor(states = new Uint8Array(729)) {
    this.states = states;
  }

  isOpen(candidate: number): boolean {
    return this.states[candidate] === OPEN;
  }

  knows({ candidate, holds }: Claim): boolean {
    return this.absurd || this.states[candidate] === (holds ? TRUE : FALSE);
  }

  learn({ candidate, holds }: Claim): void {
    if (this.states[candidate] === (holds ? FALSE : TRUE)) this.absurd = true;
    if (this.absurd) return;
    this.states[candidate] = holds ? TRUE : FALSE;
    if (holds) for (const rival of geometry().rivals[candidate]) this.states[rival] = FALSE;
  }

  supposing(claim: Claim): Board {
    const board = new Board(this.states.slice());
    board.absurd = this.absurd;
    board.learn(claim);
    return board;
  }
}
