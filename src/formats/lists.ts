import { range } from "../core/bits.ts";

/** Cuts a list or a string into pieces of one size. */
export function chunks<T extends { length: number; slice(start: number, end: number): T }>(all: T, size: number): T[] {
  return range(Math.ceil(all.length / size)).map((index) => all.slice(index * size, (index + 1) * size));
}

/** Cuts a list before each item that starts a part. */
export function splitAt<T>(items: readonly T[], startsPart: (item: T, before: T) => boolean): T[][] {
  const parts: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || startsPart(item, items[index - 1])) parts.push([]);
    parts[parts.length - 1].push(item);
  });
  return parts;
}

export function tally<T>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function mostCommon<T>(values: readonly T[]): T {
  if (values.every((value) => value === values[0])) return values[0];
  return [...tally(values)].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
