import { gridText } from "../../core/grid.ts";
import { findMistakes, type MistakeResult, type ProperSheet } from "../../explain/start.ts";

/** Why no lesson can start from a position, beyond what is wrong with a puzzle. */
export type NoStart = MistakeResult | { status: "solved"; puzzle: string };

export function whyNoStart(sheet: ProperSheet): NoStart | undefined {
  const solved = { status: "solved", puzzle: gridText(sheet.givens) } as const;
  return findMistakes(sheet) ?? (sheet.digits.includes(0) ? undefined : solved);
}
