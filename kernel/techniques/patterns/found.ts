/** What a scan has found, as numbers whose meaning the scan gives. */

import { Ints } from "../../arrays";

/** Far more than a grid with one solution gives. What a nearly empty one has beyond it is dropped. */
const CAPACITY = 1 << 18;
/** No finding takes more numbers. */
const LONGEST = 32;

export const FOUND = changetype<Ints>(memory.data(4 * (CAPACITY + LONGEST), 4));
/** How many numbers the scan has noted, and for the budget how many cases it has tried. The caller clears both. */
export const COUNTS = changetype<Ints>(memory.data(4 * 2, 4));

export function countTry(): void {
  COUNTS[1] = COUNTS[1] + 1;
}

/** To be asked before each finding, by a scan that could have so many. */
export function hasRoom(): bool {
  return COUNTS[0] < CAPACITY;
}

export function note(value: i32): void {
  FOUND[COUNTS[0]] = value;
  COUNTS[0] = COUNTS[0] + 1;
}

export function endFinding(): void {
  note(-1);
}
