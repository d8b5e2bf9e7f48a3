/** Arrays of vectors. Each is the set of suppositions under which something holds. */

export function setAt(array: usize, index: i32): v128 {
  return v128.load(array + (index << 4));
}

export function put(array: usize, index: i32, suppositions: v128): void {
  v128.store(array + (index << 4), suppositions);
}

export function addTo(array: usize, index: i32, suppositions: v128): void {
  put(array, index, v128.or(setAt(array, index), suppositions));
}
