/** Setting puzzles on pages, stage by stage as a preview needs it. index.ts is the public part. */

export { openBook } from "./book.ts";
export { type Booklet, compose, print, type RefusedInput } from "./booklet.ts";
export { drawBoard } from "./draw-board.ts";
export {
  GUTTERS,
  HIGHEST_FIRST_NUMBER,
  type LessonOptions,
  PER_PAGE,
  type PrintOptions,
  SOLUTIONS_PER_PAGE,
  STEPS_METHODS,
  WRAP_COLORS,
} from "./options.ts";
export { svgOf } from "./svg-file.ts";
