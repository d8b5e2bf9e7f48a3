/**
 * Arrays that are nothing but their address, with no length and no checks. They start as zeros and are never freed.
 * A table that inner loops read is made with `memory.data` instead of `of`, so that its address is a constant.
 */

/** Vector loops may run this far past the end. */
const SPARE_BYTES = 32;

@unmanaged
class Numbers<T> {
  @inline at(index: i32): usize {
    return changetype<usize>(this) + (index << alignof<T>());
  }

  @inline @operator("[]") read(index: i32): i32 {
    return load<T>(this.at(index));
  }

  @inline @operator("[]=") write(index: i32, value: i32): void {
    store<T>(this.at(index), value);
  }
}

@unmanaged
export class Bytes extends Numbers<u8> {
  static of(length: i32): Bytes {
    return changetype<Bytes>(heap.alloc(length + SPARE_BYTES));
  }
}

@unmanaged
export class Shorts extends Numbers<u16> {
  static of(length: i32): Shorts {
    return changetype<Shorts>(heap.alloc(2 * length + SPARE_BYTES));
  }
}

@unmanaged
export class Ints extends Numbers<i32> {
  static of(length: i32): Ints {
    return changetype<Ints>(heap.alloc(4 * length + SPARE_BYTES));
  }
}

/** For a few hundred bytes these are quicker than `memory.fill` and `memory.copy`, which leave WebAssembly. */
export function clear(target: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(target + at, i32x4.splat(0));
}

export function copy(target: usize, source: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(target + at, v128.load(source + at));
}
