/** Written by scripts/fit-minutes.ts from the times of 1189 puzzles. */
export const FIT = {
  constant: 1.5296,
  weights: {
    search: 0.3079,
    lines: 0.0625,
    hurdles: 0.1799,
    spread: -0.0813,
  },
  fewestGivens: 23,
  mostGivens: 33,
};
