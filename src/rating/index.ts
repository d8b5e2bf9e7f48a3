export { levelOf } from "./level.ts";
export {
  type Estimate,
  type EstimateOptions,
  type ExplainerRating,
  estimate,
  estimateOf,
  type RatedStep,
  type RateOptions,
  type Rating,
  rate,
} from "./rate.ts";
export type { Solvability, SolvabilityClass } from "./solvability.ts";
