/** What the app stores. A change of layout needs an entry in `upgrades` and in docs/stored-data.md. */

import * as v from "valibot";
import { GROWING, type Progress } from "../../coach/internal.ts";
import { ALL_NINE, isDate, LANGUAGES, LEVELS } from "../../core/index.ts";
import type { Game } from "../play/game.ts";
import { type Draft, LAYERS } from "../typing/draft.ts";
import { continuesDraft, continuesGame } from "./continues.ts";
import type { RecordKind, StoredFields } from "./kind.ts";

export const THEMES = ["auto", "light", "dark"] as const;

const SETTINGS_FIELDS = v.object({
  language: v.picklist(["auto", ...LANGUAGES]),
  theme: v.picklist(THEMES),
  largePrint: v.boolean(),
  timer: v.boolean(),
  expert: v.boolean(),
  /** Whether a new game starts with automatic candidates. */
  automatic: v.boolean(),
  /** Whether a key chooses a digit, and a tap on a cell writes it. */
  digitFirst: v.optional(v.boolean()),
  readAloud: v.optional(v.boolean()),
});

export type AppSettings = v.InferOutput<typeof SETTINGS_FIELDS>;

export const DEFAULT_SETTINGS: AppSettings = {
  language: "auto",
  theme: "auto",
  largePrint: false,
  timer: true,
  expert: false,
  automatic: false,
};

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const CELL = upTo(80);
const DIGIT = upTo(9);
const MASK = upTo(ALL_NINE);
const COUNT = upTo(Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970 that `Date` can show. */
const TIME = upTo(8.64e15);
const GRID = v.pipe(v.string(), v.regex(/^[1-9.]{81}$/));

export const SETTINGS: RecordKind<AppSettings> = {
  name: "settings",
  upgrades: [],
  schema: SETTINGS_FIELDS,
  holds: () => true,
};

export const DRAFT: RecordKind<Draft> = {
  name: "draft",
  upgrades: [withReached],
  schema: v.object({
    puzzle: GRID,
    entries: GRID,
    touched: TIME,
    layer: v.picklist(LAYERS),
    reached: v.object({ puzzle: upTo(81), entries: upTo(81) }),
    overflow: v.optional(DIGIT),
    lacksLastCell: v.optional(v.boolean()),
  }),
  holds: continuesDraft,
};

const CHANGE = [CELL, DIGIT, MASK, MASK, MASK, DIGIT] as const;

export const GAME: RecordKind<Game> = {
  name: "game",
  // Version 2 only adds to the layout. It has a number so that version 1 leaves such records alone.
  upgrades: [(game) => game, withoutGuessedStrikes],
  schema: v.pipe(
    v.object({
      puzzle: GRID,
      sukaku: v.optional(v.pipe(v.array(MASK), v.length(81))),
      moves: v.array(
        v.array(v.union([v.strictTuple([...CHANGE]), v.strictTuple([...CHANGE, MASK, MASK, upTo(999_999_999)])])),
      ),
      done: COUNT,
      seconds: COUNT,
      touched: TIME,
      automatic: v.boolean(),
      level: v.optional(v.picklist(LEVELS)),
      minutes: v.optional(v.number()),
      log: v.optional(
        v.object({
          start: COUNT,
          entries: v.array(v.union([v.strictTuple([COUNT, CELL, DIGIT]), v.strictTuple([COUNT])])),
        }),
      ),
      restarts: v.optional(v.array(v.strictTuple([COUNT, COUNT]))),
      bookmark: v.optional(COUNT),
      received: v.optional(v.literal(true)),
    }),
    v.check((game) => game.done <= game.moves.length && keepsGivens(game)),
  ),
  holds: continuesGame,
};

export interface LessonRecord extends Progress {
  /** The whole puzzle that the lesson set last. Solving it finishes the lesson. */
  puzzle?: string;
  /** The scene at which its example was left. */
  scene?: number;
}

export const LESSON: RecordKind<LessonRecord> = {
  name: "lesson",
  // Version 1 did not tell a skipped part from a done one. The learner gets the benefit of the doubt.
  upgrades: [(record) => ({ ...record, done: 2 ** Math.min(Number(record.passed), 5) - 1 })],
  schema: v.object({
    lesson: v.string(),
    passed: COUNT,
    done: upTo(31),
    touched: TIME,
    wrongAt: TIME,
    rightAt: TIME,
    puzzle: v.optional(GRID),
    scene: v.optional(COUNT),
  }),
  holds: (here, other) =>
    here.lesson === other.lesson &&
    (other.done & ~here.done) === 0 &&
    GROWING.every((field) => here[field] >= other[field]) &&
    (other.puzzle === undefined || other.puzzle === here.puzzle),
};

/** A day whose puzzle the player has opened. Its id is its date. */
export const DAY: RecordKind<{ date: string; puzzle: string; solved: boolean }> = {
  name: "day",
  upgrades: [],
  schema: v.object({ date: v.custom<string>(isDate), puzzle: v.string(), solved: v.boolean() }),
  holds: (one, other) => one.date === other.date && (one.solved || !other.solved),
};

/** Version 1 did not know where the typing had got to. It goes on behind the last digit. */
function withReached(draft: StoredFields): StoredFields {
  const end = (grid: unknown): number => String(grid).replace(/\.*$/, "").length;
  const reached = { puzzle: end(draft.puzzle), entries: end(draft.entries) };
  return { ...draft, layer: reached.entries > 0 ? "entries" : "puzzle", reached };
}

/**
 * Version 2 took any notes that came with a position for candidates, and struck the rest in the first move. That did
 * no harm while automatic candidates were off, but now a strike always counts. It stays only if every cell had notes.
 */
function withoutGuessedStrikes(stored: StoredFields): StoredFields {
  const { puzzle, moves, automatic } = stored as unknown as Game;
  const noted = (moves[0] ?? []).filter(([, digit, , centre]) => digit || centre);
  if (automatic || noted.length === puzzle.split(".").length - 1) return stored;
  const guessed = new Map(noted.map(([cell, , , , struck]) => [cell, struck]));
  const mended = moves.map((move) => move.map((change) => change.with(4, change[4] & ~(guessed.get(change[0]) ?? 0))));
  return { ...stored, moves: mended };
}

function keepsGivens({ puzzle, moves }: Game): boolean {
  return moves.flat().every(([cell, digit]) => puzzle[cell] === "." || Number(puzzle[cell]) === digit);
}
