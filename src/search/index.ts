export { countSolutions, findSolutions } from "./kernel.ts";
export { type SolvedLines, solveLines } from "./lines.ts";
export type {
  ConflictResult,
  Difference,
  ImproperResult,
  MultipleResult,
  NoSolutionResult,
  SolveResult,
  UniqueResult,
} from "./results.ts";
export { properSolution, type SolveOptions, solve } from "./solve.ts";
