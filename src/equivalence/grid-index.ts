/**
 * An exact map from grids to numbers, for more grids than a Map can hold and in a quarter of its memory.
 * Records lie end to end in pages of 32-bit words, and an open hash table holds their addresses.
 *
 *     | band 1 | band 2 | band 3 | digits … | value |
 *
 * A band word has one bit for each of its 27 cells that is filled; its top five bits are free, and those of the first
 * two hold the value's bits from 32 up. A digit word holds eight digits, a nibble each. So 17 givens take 28 bytes.
 */

import type { Grid } from "../core/grid.ts";

const PAGE_BITS = 16;
const PAGE_WORDS = 1 << PAGE_BITS;
const BAND_CELLS = 2 ** 27 - 1;
const LONGEST_KEY = 3 + 11;

export class GridIndex {
  size = 0;
  private readonly pages: Uint32Array[] = [];
  /** The next free word. Address 0 stays unused, since it marks an empty slot. */
  private end = 1;
  private slots = new Uint32Array(16);
  private readonly key = new Uint32Array(LONGEST_KEY);

  /** Stores the grid, and says whether it is new. */
  add(grid: Grid): boolean {
    const number = this.size;
    return this.getOrInsert(grid, number) === number;
  }

  /** The value stored for this grid. If there is none yet, `value` (below 2⁴²) is stored and returned. */
  getOrInsert(grid: Grid, value: number): number {
    const length = this.pack(grid);
    const { slots } = this;
    let slot = hashOf(this.key, 0, length) % slots.length;
    for (; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      const stored = this.valueIfSame(slots[slot], length);
      if (stored !== undefined) return stored;
    }
    slots[slot] = this.append(length, value);
    if (++this.size > slots.length * 0.7) this.grow();
    return value;
  }

  private pack(grid: Grid): number {
    const key = this.key.fill(0);
    let count = 0;
    for (let cell = 0; cell < 81; cell++) {
      if (grid[cell] === 0) continue;
      key[(cell / 27) | 0] |= 1 << (cell % 27);
      key[3 + (count >> 3)] |= grid[cell] << ((count & 7) * 4);
      count++;
    }
    return keyLength(count);
  }

  private valueIfSame(address: number, length: number): number | undefined {
    const page = this.pages[address >>> PAGE_BITS];
    const start = address % PAGE_WORDS;
    for (let word = 0; word < length; word++) if (keyWord(page, start, word) !== this.key[word]) return undefined;
    return ((page[start + 1] >>> 27) * 32 + (page[start] >>> 27)) * 2 ** 32 + page[start + length];
  }

  private append(length: number, value: number): number {
    if ((this.end % PAGE_WORDS) + length + 1 > PAGE_WORDS) this.end += PAGE_WORDS - (this.end % PAGE_WORDS);
    const address = this.end;
    const start = address % PAGE_WORDS;
    const page = this.pageWithRoom(address >>> PAGE_BITS, start + length + 1);
    for (let word = 0; word < length; word++) page[start + word] = this.key[word];
    const high = Math.floor(value / 2 ** 32);
    page[start] |= high << 27;
    page[start + 1] |= (high >> 5) << 27;
    page[start + length] = value;
    this.end += length + 1;
    return address;
  }

  /** The first page starts small, because most indexes stay so. */
  private pageWithRoom(number: number, words: number): Uint32Array {
    const page = this.pages[number];
    if (page && page.length >= words) return page;
    this.pages[number] = new Uint32Array(number === 0 ? Math.min(words * 4, PAGE_WORDS) : PAGE_WORDS);
    if (page) this.pages[number].set(page);
    return this.pages[number];
  }

  private grow(): void {
    const slots = new Uint32Array(this.slots.length * 2);
    for (const address of this.slots) {
      if (address === 0) continue;
      const page = this.pages[address >>> PAGE_BITS];
      const start = address % PAGE_WORDS;
      let slot = hashOf(page, start, keyLength(countGivens(page, start))) % slots.length;
      while (slots[slot] !== 0) slot = (slot + 1) % slots.length;
      slots[slot] = address;
    }
    this.slots = slots;
  }
}

function keyLength(givens: number): number {
  return 3 + ((givens + 7) >> 3);
}

function keyWord(words: Uint32Array, start: number, word: number): number {
  return word < 3 ? words[start + word] & BAND_CELLS : words[start + word];
}

function countGivens(words: Uint32Array, start: number): number {
  let count = 0;
  for (let band = 0; band < 3; band++) for (let rest = keyWord(words, start, band); rest; rest &= rest - 1) count++;
  return count;
}

function hashOf(words: Uint32Array, start: number, length: number): number {
  let hash = 0;
  for (let word = 0; word < length; word++) {
    hash = Math.imul(hash ^ keyWord(words, start, word), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca6b) >>> 1;
}
