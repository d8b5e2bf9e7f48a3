import { exercise } from "../../../coach/internal.ts";
import { KandidatError, type Language, type Level, type PuzzleInput, type Technique } from "../../../core/index.ts";
import { readEach } from "../../../formats/internal.ts";
import { GENTLE, type GenerateOptions, generate, shareAt } from "../../../generate/index.ts";
import { type Booklet, type LessonOptions, openBook, print, type RefusedInput } from "../../../print/internal.ts";
import type { Report } from "../protocol.ts";

export type PrintedLevel = Level | "gentle";

/** `skip` is the place of the first in the seed's series. */
export type Fresh = { count: number; seed: string; skip: number } & (
  | { levels: readonly PrintedLevel[]; pattern?: string; minutes?: GenerateOptions["minutes"] }
  | { technique: Technique }
);

export interface BookletOrder {
  /** Puzzles that are at hand, in any format, or new ones. */
  content: { text: string } | Fresh;
  options: LessonOptions & { lang?: Language };
}

export type BookletResult = Pick<Booklet, "bytes" | "pages" | "wrap" | "remarks"> | { message: string };

/** About ten seconds for one puzzle, after which an order is taken to be hopeless. */
const MOST_WORK = 10e6;

export function makeBooklet(order: BookletOrder, report: Report): Promise<BookletResult> {
  // New puzzles take the first half of the bar.
  const start = "count" in order.content ? 50 : 0;
  let shown = -1;
  const show = (percent: number): void => {
    if (Math.floor(percent) === shown) return;
    shown = Math.floor(percent);
    report({ done: shown, total: 100 });
  };
  const make = (fresh: Fresh, index: number): PuzzleInput => {
    show((start * index) / fresh.count);
    return freshAt(fresh, index, order.options.lang);
  };
  const onProgress = (share: number): void => show(start + (100 - start) * share);
  return withPuzzles(order, make, (puzzles) => print(puzzles, { ...order.options, onProgress }));
}

/** Gathers the order's puzzles and passes them on, or says why nothing can be printed. */
export async function withPuzzles<T extends object>(
  { content, options }: BookletOrder,
  make: (fresh: Fresh, index: number) => PuzzleInput,
  use: (puzzles: PuzzleInput[]) => T | RefusedInput<unknown>,
): Promise<T | { message: string }> {
  const { lang = "en" } = options;
  try {
    // A title that cannot be printed is refused before any puzzle is made.
    openBook(options);
    const puzzles: PuzzleInput[] = [];
    if ("text" in content) {
      for await (const result of readEach(content.text, { lang, flags: false })) puzzles.push(result);
    }
    for (let index = 0; "count" in content && index < content.count; index++) {
      const made = make(content, index);
      if (typeof made === "object" && "message" in made) return { message: made.message };
      puzzles.push(made);
    }
    const result = use(puzzles);
    return "refusals" in result ? { message: result.refusals[0].message } : result;
  } catch (error) {
    if (error instanceof KandidatError) return { message: error.messages[lang] };
    throw error;
  }
}

export function levelAt(fresh: Fresh, index: number): PrintedLevel | undefined {
  return "levels" in fresh ? fresh.levels[shareAt(index, fresh.count, fresh.levels.length)] : undefined;
}

export function freshAt(fresh: Fresh, index: number, lang?: Language): PuzzleInput {
  const place = { seed: fresh.seed, skip: fresh.skip + index, lang };
  if ("technique" in fresh) return [...exercise({ ...place, technique: fresh.technique })][0];
  const { pattern, minutes } = fresh;
  const level = levelAt(fresh, index);
  const [made] = generate({
    ...place,
    ...(level === "gentle" ? GENTLE : { level, pattern, minutes }),
    maxWork: MOST_WORK,
  });
  return made;
}
