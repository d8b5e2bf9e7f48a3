/** Sudoku Explainer's order of searches. The first that finds anything supplies one step, whatever its value. */

import type { Budget } from "../../core/budget.ts";
import type { Position } from "../../core/position.ts";
import type { KernelExports } from "./binary.generated.ts";
import { NET_TENTHS, Search, TENTHS_A_SEARCH } from "./boundary.ts";
import { bug } from "./bug.ts";
import { RatingKernel } from "./kernel.ts";
import type { ExplainerStep, ExplainerTechnique } from "./step.ts";

export interface StepQuery {
  budget: Budget;
  /** Searches whose steps are all worth more than this are left out. */
  mostTenths: number;
  /** The last search that the query came to, which is still known if the budget runs out. */
  reached?: RatedSearch;
}

export interface RatedSearch {
  technique: ExplainerTechnique;
  /** The least value of its steps. */
  tenths: number;
  find: (kernel: RatingKernel, mostTenths: number) => ExplainerStep | undefined;
}

/** Returns 0 if it finds no step. */
type KernelSearch = (kernel: KernelExports) => number;

/** A search whose steps all have the one value. */
function fixed(technique: ExplainerTechnique, tenths: number, search: KernelSearch): RatedSearch {
  return { technique, tenths, find: (kernel) => kernel.step(technique, search(kernel.searches) && tenths) };
}

function chains(technique: ExplainerTechnique, tenths: number, search: Search | number): RatedSearch {
  const find: RatedSearch["find"] = (kernel, mostTenths) => {
    // A dear chain may go unseen only if no later search could then take its turn.
    const isCapped = search === Search.Chains && mostTenths < ALIGNED_TRIPLET;
    return kernel.step(technique, kernel.searches.chainOrNet(search, isCapped ? mostTenths : 0));
  };
  return { technique, tenths, find };
}

function net(technique: ExplainerTechnique, search: Search | number): RatedSearch {
  return chains(technique, NET_TENTHS + TENTHS_A_SEARCH * search, search);
}

/** The search that follows plain chains. */
const ALIGNED_TRIPLET = 75;

export const SEARCHES: readonly RatedSearch[] = [
  {
    technique: "full-house",
    tenths: 10,
    find: (kernel) => kernel.step("hidden-single", kernel.searches.hiddenSingle()),
  },
  fixed("direct-pointing", 17, (kernel) => kernel.directPointing()),
  fixed("direct-hidden-pair", 20, (kernel) => kernel.directHiddenSet(2)),
  fixed("naked-single", 23, (kernel) => kernel.nakedSingle()),
  fixed("direct-hidden-triple", 25, (kernel) => kernel.directHiddenSet(3)),
  fixed("pointing", 26, (kernel) => kernel.intersection(false)),
  fixed("claiming", 28, (kernel) => kernel.intersection(true)),
  fixed("naked-pair", 30, (kernel) => kernel.subset(false, 2)),
  fixed("x-wing", 32, (kernel) => kernel.fish(2)),
  fixed("hidden-pair", 34, (kernel) => kernel.subset(true, 2)),
  fixed("naked-triple", 36, (kernel) => kernel.subset(false, 3)),
  fixed("swordfish", 38, (kernel) => kernel.fish(3)),
  fixed("hidden-triple", 40, (kernel) => kernel.subset(true, 3)),
  fixed("xy-wing", 42, (kernel) => kernel.wing(2)),
  fixed("xyz-wing", 44, (kernel) => kernel.wing(3)),
  {
    technique: "unique-rectangle",
    tenths: 45,
    find: (kernel) => kernel.step("unique-rectangle", kernel.searches.uniqueLoop()),
  },
  fixed("naked-quad", 50, (kernel) => kernel.subset(false, 4)),
  fixed("jellyfish", 52, (kernel) => kernel.fish(4)),
  fixed("hidden-quad", 54, (kernel) => kernel.subset(true, 4)),
  { technique: "bug", tenths: 56, find: (kernel) => bug(kernel.open) },
  fixed("aligned-exclusion", 62, (kernel) => kernel.alignedExclusion(2)),
  chains("x-chain", 65, Search.Chains),
  fixed("aligned-exclusion", ALIGNED_TRIPLET, (kernel) => kernel.alignedExclusion(3)),
  net("nishio", Search.Nishio),
  net("cell-forcing", Search.Static),
  net("dynamic-forcing", 0),
  net("dynamic-forcing", 1),
  net("nested-forcing", 2),
  net("nested-forcing", 3),
  net("nested-forcing", 4),
  net("nested-forcing", 5),
];

/** The step that Sudoku Explainer takes next. */
export function nextStep(position: Position, query: StepQuery): ExplainerStep | undefined {
  const kernel = RatingKernel.over(position, query.budget);
  for (const search of SEARCHES) {
    query.reached = search;
    if (search.tenths > query.mostTenths) break;
    query.budget.spend(5);
    const step = search.find(kernel, query.mostTenths);
    if (step) return step;
  }
  return undefined;
}
