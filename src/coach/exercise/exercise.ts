/** A position with a task, its clues and its answer. */

import { Budget } from "../../core/budget.ts";
import { FAMILY_OF, type Technique } from "../../core/catalogue.ts";
import type { Cell, Digit } from "../../core/geometry.ts";
import { isUnreadable, type PuzzleState, toSheet, toState } from "../../core/input.ts";
import type { Language, Translated } from "../../core/language.ts";
import { Position } from "../../core/position.ts";
import { type TechniqueInfo, techniques } from "../../explain/techniques.ts";
import { TEACHINGS } from "../../techniques/lessons.ts";
import { type Scene, sceneOf } from "../../wording/scene.ts";
import { houseTold, type Told } from "../paper/move.ts";
import { ANSWER, clueFor, type Help, IDEA, taskFor } from "./clues.ts";
import { disguisedExampleOf, exampleOf } from "./example.ts";
import { freshPosition } from "./fresh.ts";
import type { Action } from "./player-move.ts";
import type { Sought } from "./reasons.ts";
import { draftOfFind, findsOf, isSingle, places, type Skill } from "./skills.ts";

export function listTechniques(lang: Language): TechniqueInfo[] {
  return techniques({ lang });
}

/** All that it takes to judge a move. */
export interface Goal extends Sought {
  /** It has candidates if they are shown. */
  state: Required<Pick<PuzzleState, "puzzle" | "progress">> & PuzzleState;
  /** Set if the task is to note this cell's candidates. */
  cellToNote?: Cell;
}

export interface Exercise {
  goal: Goal;
  name: string;
  task: Scene;
  /** A digit whose candidates are highlighted with the task. */
  lit?: Digit;
  /** Each gives away more than the one before, and the last is the answer. */
  hints: Scene[];
  /** What the keys do at first, which is what the step calls for. */
  action: Action;
  /** Whether they can be switched between writing and striking. Nobody is to meet striking before its lesson. */
  canStrike: boolean;
}

/** How a skill is introduced, and how much of the way a task shows. */
interface Presentation {
  name: Translated;
  summary: Translated;
  help: Help;
  showsCandidates: boolean;
  /** The step that the clues lead to. Default: the shortest. */
  find?: Told;
}

/** A position in which the technique is the next move: its example, or with a seed a new one. */
export function setExercise({
  technique,
  seed,
  lang,
}: {
  technique: Technique;
  seed?: string;
  lang: Language;
}): Exercise & TechniqueInfo {
  const state =
    seed === undefined ? exampleOf(technique) : (freshPosition(technique, seed) ?? disguisedExampleOf(technique, seed));
  const { name, summary } = TEACHINGS[technique];
  const presentation = { name, summary, help: "none", showsCandidates: !isSingle(technique) } as const;
  const [info] = listTechniques(lang).filter((entry) => entry.technique === technique);
  return { ...info, ...exerciseOf(technique, positionAt(state), presentation, lang) };
}

export function exerciseOf(skill: Skill, position: Position, presentation: Presentation, lang: Language): Exercise {
  const { name, summary, help, showsCandidates, find = shortestFind(skill, position) } = presentation;
  const { puzzle, progress, candidates } = toState(position.toSheet());
  const { lit, ...task } = taskFor(skill, find, help);
  const { lit: _, ...clue } = clueFor(skill, find, "place");
  const idea = { title: IDEA, text: summary };
  const isInOneHouse = isSingle(skill) || FAMILY_OF[find.deduction.technique] === "subset";
  return {
    goal: {
      skill,
      house: isInOneHouse ? houseTold(find) : undefined,
      state: { puzzle, progress, ...(showsCandidates && { candidates }) },
    },
    name: name[lang],
    task: sceneOf(task, lang),
    lit,
    hints: [idea, ...(help === "place" ? [] : [clue]), { ...draftOfFind(find), title: ANSWER }].map((draft) =>
      sceneOf(draft, lang),
    ),
    action: places(find) ? "write" : "strike",
    canStrike: !isSingle(skill),
  };
}

export function positionAt(state: PuzzleState): Position {
  const sheet = toSheet(state, "en");
  if (isUnreadable(sheet)) throw new TypeError(sheet.message);
  return Position.of(sheet);
}

export function shortestFind(skill: Skill, position: Position): Told {
  const [find] = findsOf(skill, position, new Budget(), false);
  if (!find) throw new TypeError(`The position has no ${skill}.`);
  return find;
}
