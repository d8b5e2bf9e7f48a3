/** Loads the kernel in kernel/techniques, whose files say what its arrays hold. */

import { type Budget, scratch } from "../../core/budget.ts";
import { CONSTRAINT_COUNT } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { instantiate } from "../../core/wasm.ts";
import { KERNEL_BASE64, type KernelExports } from "../binary.generated.ts";

/** The kernel writes the names of its arrays in capitals. */
type ArrayName = keyof KernelExports & Uppercase<string>;

/** An enum of boundary.ts. */
type Fields = Record<number, string>;

export type Finding<Names> = Record<keyof Names & string, number> & { list: number[] };

export class TechniqueKernel {
  readonly calls: KernelExports = instantiate(KERNEL_BASE64, {
    found: { take: (length: number) => this.take(length) },
  });
  /** The position in hand. */
  readonly open = this.shorts("OPEN").subarray(0, CONSTRAINT_COUNT);
  readonly settled = new Uint8Array(this.calls.memory.buffer, this.calls.SETTLED.value, CONSTRAINT_COUNT);
  readonly matrices = this.shorts("MATRICES");
  readonly supposed = this.shorts("SUPPOSED");
  readonly clashes = this.ints("CLASHES");
  readonly isEmptied = this.ints("IS_EMPTIED");
  readonly trails = {
    length: this.ints("TRAIL_LENGTH"),
    size: this.ints("TRAIL_SIZE"),
    entry: this.ints("TRAIL_ENTRY"),
    before: this.ints("TRAIL_BEFORE"),
  };

  /** Of the scan that is under way: the enum that names its fields, and what it has found. */
  names: Fields = {};
  findings: object[] = [];
  private readonly fields = this.ints("FIELDS");
  private readonly list = this.ints("LIST");

  private take(listLength: number): void {
    const list: number[] = [];
    for (let index = 0; index < listLength; index++) list.push(this.list[index]);
    const finding: Record<string, unknown> = { list };
    for (let field = 0; field in this.names; field++) finding[this.names[field]] = this.fields[field];
    this.findings.push(finding);
  }

  ints(name: ArrayName): Int32Array {
    return new Int32Array(this.calls.memory.buffer, this.calls[name].value);
  }

  shorts(name: ArrayName): Uint16Array {
    return new Uint16Array(this.calls.memory.buffer, this.calls[name].value);
  }
}

export const techniqueKernel: () => TechniqueKernel = scratch(() => new TechniqueKernel());

/** In the units of `Budget`. */
const WORK_OF_A_TRY = 0.03;

/** A net has no `settled`, and runs only scans that need none. */
type Scanned = Pick<Position, "open"> & Partial<Pick<Position, "settled">>;

/** Runs one of the kernel's scans for patterns, and returns its findings. */
export function scan<Names extends Fields>(
  { open, settled }: Scanned,
  budget: Budget,
  names: Names,
  run: (calls: KernelExports, kernel: TechniqueKernel) => void,
): Finding<Names>[] {
  const kernel = techniqueKernel();
  const findings: Finding<Names>[] = [];
  kernel.open.set(open);
  if (settled) kernel.settled.set(settled);
  kernel.names = names;
  kernel.findings = findings;
  run(kernel.calls, kernel);
  budget.spend(kernel.calls.takeTries() * WORK_OF_A_TRY);
  return findings;
}
