import { LARGEST_SQUARE } from "../../src/scan/boundary";
import { Floats } from "./floats";

/** Where the caller puts the values. */
export const RANKED: usize = memory.data(4 * LARGEST_SQUARE * LARGEST_SQUARE + 16, 16);
const VALUES = changetype<Floats>(RANKED);

/**
 * The value that would stand at `rank` if the `count` values were sorted. It is found bit by bit, by counting the values
 * below each guess, which takes no branch and a tenth of a sort's time.
 */
export function valueAtRank(count: i32, rank: i32): f32 {
  v128.store(VALUES.at(count), f32x4.splat(Infinity));
  let key: u32 = 0;
  for (let bit: u32 = 1 << 31; bit !== 0; bit >>= 1) {
    if (countBelow(floatOf(key | bit), count) <= rank) key |= bit;
  }
  return floatOf(key);
}

/** The larger the key, the larger the float. */
function floatOf(key: u32): f32 {
  return reinterpret<f32>(key >> 31 ? key ^ (1 << 31) : ~key);
}

function countBelow(bound: f32, count: i32): i32 {
  let counts = i32x4.splat(0);
  for (let at = 0; at < count; at += 4) counts = i32x4.sub(counts, f32x4.lt(VALUES.four(at), f32x4.splat(bound)));
  counts = i32x4.add(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
  return i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
}
