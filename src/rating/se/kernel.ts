/** Drives the searches in kernel/rating. */

import { type Budget, scratch } from "../../core/budget.ts";
import { CONSTRAINT_COUNT } from "../../core/constraints.ts";
import type { Sheet } from "../../core/input.ts";
import type { Position } from "../../core/position.ts";
import { instantiate } from "../../core/wasm.ts";
import { KERNEL_BASE64, type KernelExports } from "./binary.generated.ts";
import { StepField, Variety } from "./boundary.ts";
import { type ExplainerStep, type ExplainerTechnique, placing, removing } from "./step.ts";

interface Views {
  open: Uint16Array;
  settled: Uint8Array;
  step: Uint16Array;
  digits: Uint8Array;
  pencilMarks: Uint16Array;
}

const NAME_OF: Readonly<Record<Variety, ExplainerTechnique | undefined>> = {
  [Variety.Usual]: undefined,
  [Variety.FullHouse]: "full-house",
  [Variety.TurbotFish]: "turbot-fish",
  [Variety.XyChain]: "xy-chain",
  [Variety.Aic]: "aic",
  [Variety.HouseForcing]: "house-forcing",
  [Variety.UniqueLoop]: "unique-loop",
};

export class RatingKernel {
  readonly searches: KernelExports = instantiate(KERNEL_BASE64, {
    work: { workDone: (work: number) => this.budget?.spend(work) },
  });
  private budget?: Budget;
  private memory = this.viewMemory();

  private static readonly reused = scratch(() => new RatingKernel());

  /** Its memory is reused: the position stays until the next call. */
  static over({ open, settled }: Position, budget: Budget): RatingKernel {
    const kernel = RatingKernel.reused();
    const views = kernel.views();
    views.open.set(open);
    views.settled.set(settled);
    kernel.budget = budget;
    return kernel;
  }

  /** The kernel with a proper puzzle loaded, for `solvesAt`. */
  static withPuzzle({ digits, marks }: Sheet): RatingKernel {
    const kernel = RatingKernel.reused();
    const views = kernel.views();
    views.digits.set(digits);
    if (marks) views.pencilMarks.set(marks);
    kernel.budget = undefined;
    kernel.searches.loadPuzzle(marks !== undefined);
    return kernel;
  }

  /** The masks of the position that the searches see, as in `Position`. They are only lent. */
  get open(): Uint16Array {
    return this.views().open;
  }

  /** The step of the search that has just returned `tenths`. */
  step(usual: ExplainerTechnique, tenths: number): ExplainerStep | undefined {
    if (tenths === 0) return undefined;
    const { step } = this.views();
    const technique = NAME_OF[step[StepField.Variety] as Variety] ?? usual;
    if (step[StepField.IsPlacement]) return placing(technique, tenths, step[StepField.FirstCandidate]);
    const eliminations: number[] = [];
    for (let index = 0; index < step[StepField.Count]; index++)
      eliminations.push(step[StepField.FirstCandidate + index]);
    eliminations.sort((a, b) => a - b);
    return removing(technique, tenths, eliminations);
  }

  /** The memory grows when a harder search is first used, which empties the old views. */
  private views(): Views {
    if (this.memory.step.length === 0) this.memory = this.viewMemory();
    return this.memory;
  }

  private viewMemory(): Views {
    const { memory, open, settled, step, digits, pencilMarks } = this.searches;
    return {
      open: new Uint16Array(memory.buffer, open.value, CONSTRAINT_COUNT),
      settled: new Uint8Array(memory.buffer, settled.value),
      step: new Uint16Array(memory.buffer, step.value),
      digits: new Uint8Array(memory.buffer, digits.value),
      pencilMarks: new Uint16Array(memory.buffer, pencilMarks.value),
    };
  }
}
