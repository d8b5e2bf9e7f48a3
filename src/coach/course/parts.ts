/** A lesson's parts: a worked example, three positions with less and less help, and a whole puzzle. */

import { SIZE } from "../../core/bits.ts";
import { Budget } from "../../core/budget.ts";
import { CELLS, PEERS } from "../../core/geometry.ts";
import { gridText } from "../../core/grid.ts";
import { toState } from "../../core/input.ts";
import type { Language, Translated } from "../../core/language.ts";
import type { Position } from "../../core/position.ts";
import { Random } from "../../core/random.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { type Scene, type SceneDraft, sceneOf } from "../../wording/scene.ts";
import { sentences } from "../../wording/wording.ts";
import type { Help } from "../exercise/clues.ts";
import { disguise } from "../exercise/example.ts";
import { type Exercise, exerciseOf, positionAt, shortestFind } from "../exercise/exercise.ts";
import { askForNotes, hintsForNotes } from "../exercise/notes.ts";
import { draftOfFind, findsOf, isSingle, isTechnique } from "../exercise/skills.ts";
import type { Told } from "../paper/move.ts";
import { NEW_MARKS } from "./advice.ts";
import { introduce } from "./introductions.ts";
import { marksIn, type Sample } from "./marks.ts";
import { PUZZLES } from "./puzzles.ts";
import { isAsTaught, lessonsBefore, positionNeeding } from "./repertoire.ts";
import { type LessonName, PARTS, SYLLABUS } from "./syllabus.ts";

interface LessonOrder {
  lesson: LessonName;
  /** It deals the lesson's puzzles to its parts and disguises them. The example is always the same. */
  seed: string;
  lang: Language;
}

export interface WorkedExample {
  puzzle: string;
  progress: string;
  scenes: Scene[];
}

export interface LessonPuzzle {
  puzzle: string;
  /** Whether it is played with the candidates filled in. */
  hasCandidates: boolean;
  scene: Scene;
}

const SUMMARIES = {
  scanning: {
    en: "A digit blocks its row and its column. If that leaves it just one place in a box, it goes there.",
    de: "Eine Ziffer sperrt ihre Zeile und ihre Spalte. Bleibt ihr so in einem Block nur ein Platz, gehört sie dorthin.",
  },
  completing: {
    en: "Take a house with at most four empty cells. List the digits that it lacks, and see which fits where.",
    de: "Nehmen Sie eine Einheit mit höchstens vier freien Feldern. Zählen Sie auf, welche Ziffern fehlen, und prüfen Sie, welche wohin passt.",
  },
  lines: {
    en: "Take a digit that a row or column lacks. If boxes and crossing lines leave it just one place, it goes there.",
    de: "Nehmen Sie eine Ziffer, die einer Zeile oder Spalte fehlt. Lassen ihr die Blöcke und Querlinien nur einen Platz, gehört sie dorthin.",
  },
} as const;

const HOW_TO_GET_HELP: Translated = {
  en: "If you get stuck, ask for a hint.",
  de: "Wenn Sie nicht weiterkommen, hilft „Hinweis“.",
};
const HOW_TO_NOTE: Translated = {
  en: "To note candidates, tap “Notes”: the keys then write small, until you tap it again.",
  de: "Zum Notieren tippen Sie auf „Notizen“: Die Tasten schreiben dann klein, bis Sie erneut darauf tippen.",
};
const HOW_TO_STRIKE: Translated = {
  en: "The candidates are filled in; with “Notes” on, a key strikes one.",
  de: "Die Kandidaten sind eingetragen; mit „Notizen“ streichen Sie einen.",
};

export function workedExample({ lesson, lang }: Omit<LessonOrder, "seed">): WorkedExample {
  const example = exampleOf(lesson);
  const step = { ...draftOfFind(example), title: { en: "Example", de: "Beispiel" }, details: undefined };
  const drafts = [...introduce(lesson, example, summaryOf(lesson)), step, ...newMarks(lesson, step)];
  const { givens, digits } = example.before;
  return { puzzle: gridText(givens), progress: gridText(digits), scenes: drafts.map((one) => sceneOf(one, lang)) };
}

export function lessonExercise({ lesson, help, seed, lang }: LessonOrder & { help: Help }): Exercise {
  const stored = positionNeeding(lesson, puzzleFor(lesson, PARTS.indexOf(help), seed));
  const position = positionAt(disguise(toState(stored.toSheet()), seed));
  const isAboutNotes = lesson === "naked-single";
  const showsCandidates = isAboutNotes ? help !== "place" : !isSingle(lesson);
  // Singles come in reading order, and the clues should not always point to the first box.
  const finds = [...findsOf(lesson, position, new Budget())];
  const find = isSingle(lesson) ? new Random(seed, PARTS.indexOf(help)).pick(finds) : finds.find(isAsTaught);
  const setting = { name: SYLLABUS[lesson], summary: summaryOf(lesson), help, showsCandidates, find };
  const exercise = exerciseOf(lesson, position, setting, lang);
  return isAboutNotes && help === "place" ? asTaskOfNotes(exercise, position, lang) : exercise;
}

export function lessonPuzzle({ lesson, seed, lang }: LessonOrder): LessonPuzzle {
  const { puzzle } = disguise({ puzzle: puzzleFor(lesson, PARTS.indexOf("puzzle"), seed) }, seed);
  const hasCandidates = !isSingle(lesson);
  const text = sentences(
    lessonsBefore(lesson).length === 0
      ? {
          en: "You can solve this one already. Some house always has just one empty cell.",
          de: "Dieses Rätsel können Sie schon lösen. Es gibt immer eine Einheit mit nur einem freien Feld.",
        }
      : {
          en: "It needs what you have just learnt, and nothing harder.",
          de: "Dafür brauchen Sie, was Sie eben gelernt haben, und nichts Schwereres.",
        },
    hasCandidates ? HOW_TO_STRIKE : lesson === "naked-single" ? HOW_TO_NOTE : HOW_TO_GET_HELP,
  );
  return {
    puzzle,
    hasCandidates,
    scene: sceneOf({ title: { en: "A whole puzzle", de: "Ein ganzes Rätsel" }, text }, lang),
  };
}

function summaryOf(lesson: LessonName): Translated {
  return isTechnique(lesson) ? TEACHINGS[lesson].summary : SUMMARIES[lesson];
}

function exampleOf(lesson: LessonName): Told {
  return shortestFind(lesson, positionNeeding(lesson, PUZZLES[lesson][0]));
}

function puzzleFor(lesson: LessonName, part: number, seed: string): string {
  return new Random(seed).shuffle(PUZZLES[lesson].slice(1))[part - 1];
}

/** The meaning of the marks that no earlier example had. */
function newMarks(lesson: LessonName, step: SceneDraft): SceneDraft[] {
  const marksOf = (draft: SceneDraft): Sample[] => marksIn(sceneOf(draft, "en").picture);
  const known = lessonsBefore(lesson).flatMap((earlier) => marksOf(draftOfFind(exampleOf(earlier))));
  const fresh = marksOf(step)
    .filter((mark) => !known.includes(mark))
    .flatMap(({ name }) => NEW_MARKS[name] ?? []);
  if (fresh.length === 0) return [];
  const { picture } = sceneOf(step, "en");
  const title = { en: "The marks", de: "Die Zeichen" };
  return [{ title, text: sentences(...fresh), picture, marks: step.marks }];
}

/** A cell with about three candidates, and few digits to look through. */
function asTaskOfNotes(exercise: Exercise, position: Position, lang: Language): Exercise {
  const filledPeers = (cell: number): number => PEERS[cell].filter((peer) => position.digits[peer] !== 0).length;
  const [cell] = CELLS.filter((one) => SIZE[position.open[one]] > 1).sort(
    (a, b) =>
      Math.abs(SIZE[position.open[a]] - 3) - Math.abs(SIZE[position.open[b]] - 3) || filledPeers(a) - filledPeers(b),
  );
  return {
    ...exercise,
    goal: { ...exercise.goal, cellToNote: cell },
    task: sceneOf(askForNotes(cell), lang),
    hints: hintsForNotes(position, cell).map((hint) => sceneOf(hint, lang)),
    action: "note",
  };
}
