/** Sets of up to nine things (digits, places in a house) as the low bits of a number. */

export type Mask = number;

export const ALL_NINE: Mask = 0b111_111_111;

/** The indexes of each mask's bits, ascending. */
export const BITS: readonly (readonly number[])[] = /* @__PURE__ */ listBits();

/** How many bits each mask holds. */
export const SIZE: Uint8Array = /* @__PURE__ */ new Uint8Array(/* @__PURE__ */ BITS.map((bits) => bits.length));

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** 0, 1, … up to `length` − 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number <= length - 1; number++) numbers.push(number);
  return numbers;
}

/** The items at `first` + each of the mask's bits. */
export function pick(items: ArrayLike<number>, mask: Mask, first = 0): number[] {
  const picked: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) picked.push(items[first + lowestBit(rest)]);
  return picked;
}

function listBits(): number[][] {
  const lists: number[][] = [[]];
  for (let bit = 0; bit < 9; bit++) for (let lower = 0; lower < 1 << bit; lower++) lists.push([...lists[lower], bit]);
  return lists;
}
