/** Proofs between their two spellings: numbers inside the library, short strings in results. */

import {
  type Candidate,
  type Constraint,
  candidateAt,
  cellOf,
  constraintDigit,
  constraintHouse,
  digitIn,
  digitOf,
  isCellConstraint,
} from "./constraints.ts";
import { type Cell, colOf, kindOf, numberOf, rowOf } from "./geometry.ts";
import { affirms, type Cover, isFalse, isTrue, type Literal, type Proof, subjectOf } from "./proof.ts";

interface Spelling<From, To> {
  constraint(atom: From): To;
  candidate(atom: From): To;
  literal(atom: From): To;
}

/** "r3c7". */
export function cellCode(cell: Cell): string {
  return `r${rowOf(cell) + 1}c${colOf(cell) + 1}`;
}

const AS_TEXT: Spelling<number, string> = {
  constraint(constraint: Constraint): string {
    if (isCellConstraint(constraint)) return cellCode(constraint);
    const house = constraintHouse(constraint);
    return `${constraintDigit(constraint)}${kindOf(house)[0]}${numberOf(house)}`;
  },
  candidate: (candidate: Candidate): string => `${digitOf(candidate)}${cellCode(cellOf(candidate))}`,
  literal: (literal: Literal): string => `${affirms(literal) ? "+" : "-"}${AS_TEXT.candidate(subjectOf(literal))}`,
};

const AS_NUMBER: Spelling<string, number> = {
  constraint([first, second, third, fourth]: string): Constraint {
    if (first === "r") return (Number(second) - 1) * 9 + Number(fourth) - 1;
    return digitIn("rcb".indexOf(second) * 9 + Number(third) - 1, Number(first));
  },
  candidate: (text: string): Candidate => candidateAt(AS_NUMBER.constraint(text.slice(1)), Number(text[0])),
  literal: (text: string): Literal => (text[0] === "+" ? isTrue : isFalse)(AS_NUMBER.candidate(text.slice(1))),
};

export function writeProof(proof: Proof<number>): Proof {
  return respell(proof, AS_TEXT);
}

/** Only for a proof that the library wrote or the checker accepted. */
export function readProof(proof: Proof): Proof<number> {
  return respell(proof, AS_NUMBER);
}

function respell<From, To>(proof: Proof<From>, spelling: Spelling<From, To>): Proof<To> {
  const { constraint, candidate, literal } = spelling;
  const cover = ({ truths, links }: Cover<From>): Cover<To> => ({
    truths: truths.map(constraint),
    links: links.map(constraint),
  });
  switch (proof.rule) {
    case "count":
      return { rule: "count", ...cover(proof), ...(proof.deadly && { deadly: proof.deadly.map(candidate) }) };
    case "chain":
      return { rule: "chain", strong: proof.strong.map(cover), weak: proof.weak.map(constraint) };
    case "cases":
      return {
        rule: "cases",
        ...(proof.truth !== undefined && { truth: constraint(proof.truth) }),
        cases: proof.cases.map(({ suppose, lines }) => ({
          suppose: literal(suppose),
          lines: lines.map((line) => ({ facts: line.facts.map(literal), ...respell(line, spelling) })),
        })),
      };
  }
}
