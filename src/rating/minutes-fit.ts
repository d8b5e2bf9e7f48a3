/** Written by scripts/fit-minutes.ts from the times of 1189 puzzles. */
export const FIT = {
  constant: 1.5951,
  weights: {
    search: 0.2944,
    lines: 0.0697,
    hurdles: 0.1919,
    spread: -0.1046,
  },
  fewestGivens: 23,
  mostGivens: 33,
};
