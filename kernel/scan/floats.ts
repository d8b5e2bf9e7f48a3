/** Like the arrays of whole numbers, and read four at a time too. */
@unmanaged
export class Floats {
  @inline at(index: i32): usize {
    return changetype<usize>(this) + (index << 2);
  }

  @inline four(index: i32): v128 {
    return v128.load(this.at(index));
  }

  @inline @operator("[]") read(index: i32): f32 {
    return load<f32>(this.at(index));
  }
}
