/** The learner's progress, as it is stored. */

import { computed } from "@preact/signals";
import {
  bitOfPart,
  isFinished,
  isLesson,
  type LessonName,
  PARTS,
  type Part,
  progressIn,
} from "../../coach/internal.ts";
import type { Outcome } from "../practice/attempt.ts";
import { lessons } from "../storage/index.ts";
import type { LessonRecord } from "../storage/kinds.ts";

/** A backup from another device adds records, so a lesson can have several. */
export const records = computed(() => lessons.records);

/** Done or not, the part lies behind. */
export function pass(lesson: LessonName, part: Part): void {
  change(lesson, ({ passed }) => ({ passed: Math.max(passed, PARTS.indexOf(part) + 1), touched: Date.now() }));
}

export function complete(lesson: LessonName, part: Part): void {
  pass(lesson, part);
  change(lesson, ({ done }) => ({ done: done | bitOfPart(part) }));
}

export function sceneLeft(lesson: LessonName): number | undefined {
  return lessons.all.peek().get(lesson)?.scene;
}

export function noteScene(lesson: LessonName, scene: number | undefined): void {
  if (scene !== sceneLeft(lesson)) change(lesson, () => ({ scene, touched: Date.now() }));
}

/** Opening a solved game again must not move the learner's place in the course. */
export function finish(lesson: LessonName): void {
  if (!isFinished(progressIn(lesson, records.peek()))) complete(lesson, "puzzle");
}

export function noteOutcome(lesson: LessonName, outcome: Outcome, when = Date.now()): void {
  if (outcome === "wrong") change(lesson, ({ wrongAt }) => ({ wrongAt: Math.max(wrongAt, when) }));
  // Another device's clock may be ahead.
  if (outcome === "clean")
    change(lesson, () => ({ rightAt: Math.max(when, progressIn(lesson, records.peek()).wrongAt) }));
}

export function notePuzzle(lesson: LessonName, puzzle: string): void {
  change(lesson, () => ({ puzzle, touched: Date.now() }));
}

/** The lesson that set this puzzle. */
export function lessonOfPuzzle(puzzle: string): LessonName | undefined {
  const lesson = records.value.find((record) => record.puzzle === puzzle)?.lesson;
  return lesson && isLesson(lesson) ? lesson : undefined;
}

function change(lesson: LessonName, patch: (record: LessonRecord) => Partial<LessonRecord>): void {
  lessons.update(lesson, (record) => ({ ...record, ...patch(record) }), progressIn(lesson, []));
}
