/** Proofs come from outside, so every part is checked for its shape as it is read. */

import type { Translated } from "../core/language.ts";
import { type Claim, geometry } from "./board.ts";

export class Refusal extends Error {
  readonly messages: Translated;

  constructor(messages: Translated) {
    super(messages.en);
    this.messages = messages;
  }
}

export function malformed(field: string): Refusal {
  return new Refusal({
    en: `The field "${field}" is missing or malformed.`,
    de: `Das Feld „${field}“ fehlt oder ist fehlerhaft.`,
  });
}

export function readObject(value: unknown, field: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw malformed(field);
  return value as Record<string, unknown>;
}

export function readList<T>(value: unknown, field: string, readItem: (item: unknown, field: string) => T): T[] {
  if (!Array.isArray(value)) throw malformed(field);
  return value.map((item) => readItem(item, field));
}

/** A constraint, as its nine candidates. */
export function readConstraint(value: unknown, field: string): readonly number[] {
  const members = geometry().members.get(value as string);
  if (!members) throw malformed(field);
  return members;
}

export function readCandidate(value: unknown, field: string): number {
  const candidate = geometry().candidates.get(value as string);
  if (candidate === undefined) throw malformed(field);
  return candidate;
}

export function readLiteral(value: unknown, field: string): Claim {
  if (typeof value !== "string" || !/^[+-]/.test(value)) throw malformed(field);
  return { candidate: readCandidate(value.slice(1), field), holds: value[0] === "+" };
}

export function readCellDigit(value: unknown, field: string): number {
  const { row, col, digit } = readObject(value, field);
  if (![row, col, digit].every(Number.isInteger)) throw malformed(field);
  return readCandidate(`${digit}r${row}c${col}`, field);
}

export function nameOf(candidate: number): string {
  const [cell, row] = geometry().constraints[candidate];
  return `${row[0]}${cell}`;
}
