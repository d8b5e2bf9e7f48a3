/** Sets of up to nine things (digits, places in a house) as the low bits of a number. */

export type Mask = number;

export const ALL_NINE: Mask = 0b111_111_111;

/** The indexes of each mask's bits, ascending. */
export const BITS: readonly (readonly number[])[] = /* @__PURE__ */ Array.from({ length: 512 }, (_, mask) =>
  listBits(mask),
);

/** How many bits each mask holds. */
export const SIZE: Uint8Array = /* @__PURE__ */ Uint8Array.from(BITS, (bits) => bits.length);

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** 0, 1, … up to `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

function listBits(mask: Mask): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}
