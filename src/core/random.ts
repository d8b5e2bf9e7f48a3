/**
 * Seeded random numbers: a 128-bit xoshiro state, filled by hashing the seed. Only 32-bit integer arithmetic is used,
 * so a seed gives the same numbers on every machine. Seeded puzzles are promised to repeat, so this must never change.
 */
export class Random {
  private readonly state = new Int32Array([0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98]);

  /** Each `stream` of a seed is a series of its own, so the n-th puzzle needs none of those before it. */
  constructor(seed: number | string, stream = 0) {
    const key = `${seed}/${stream}`;
    for (let index = 0; index < key.length; index++) {
      for (let word = 0; word < 4; word++) {
        this.state[word] = scramble(this.state[word] + this.state[(word + 3) & 3] + key.charCodeAt(index));
      }
    }
  }

  /** 32 random bits. */
  next(): number {
    const { state } = this;
    const result = Math.imul(rotate(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 11);
    return result >>> 0;
  }

  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number {
    return Math.floor((this.next() / 2 ** 32) * bound);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place, and returns its argument. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

function rotate(value: number, by: number): number {
  return (value << by) | (value >>> (32 - by));
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
