import { requireChoice, requireInteger } from "../core/errors.ts";
import { countFilled, gridText } from "../core/grid.ts";
import { Random } from "../core/random.ts";
import { requireSeed, type Seed } from "../equivalence/seed.ts";
import { orbitsOf, SYMMETRIES, type Symmetry } from "../equivalence/symmetry.ts";
import { dig } from "./dig.ts";
import { randomSolution } from "./solution.ts";

export interface GenerateOptions {
  seed: Seed;
  count?: number;
  skip?: number;
  symmetry?: Symmetry;
}

export interface Generated {
  status: "generated";
  puzzle: string;
  solution: string;
  givens: number;
  index: number;
}

export function* generate(options: GenerateOptions): IterableIterator<Generated> {
  const seed = requireSeed(options.seed);
  const skip = requireInteger("skip", options.skip ?? 0, 0);
  const count = requireInteger("count", options.count ?? 1, 0);
  const orbits = orbitsOf(requireChoice("symmetry", options.symmetry ?? "rotate180", SYMMETRIES));
  for (let index = skip; index < skip + count; index++) {
    const random = new Random(seed, index);
    const solution = randomSolution(random);
    const givens = solution.slice();
    dig({ givens, solution }, random.shuffle([...orbits]), 17);
    yield {
      status: "generated",
      puzzle: gridText(givens),
      solution: gridText(solution),
      givens: countFilled(givens),
      index,
    };
  }
}
