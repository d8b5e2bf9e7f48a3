/**
 * The easiest argument for a true conclusion. It follows the easiest steps on the board until the conclusion stands, and
 * keeps those that it rests on. Wherever the basics run out, it also looks for steps that go straight there.
 */

import type { Budget } from "../../core/budget.ts";
import { isBasic, rankOf, SHORTCUTS, type Technique } from "../../core/catalogue.ts";
import { type Candidate, CONSTRAINTS_OF } from "../../core/constraints.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { simplestStep, solveWith } from "../../explain/path.ts";
import type { Planned } from "../../explain/plan.ts";
import { single } from "../../techniques/single/finders.ts";
import { lacking, type Supported, Way } from "../way.ts";
import { effortOfStep, plainestAgainst, stepAgainst } from "./attack.ts";

interface Question {
  start: Position;
  /** It must be true, or the search would not end. */
  goal: Conclusion;
  /** Simplest first. */
  allowed: readonly Technique[];
  budget: Budget;
  /** Takes no shortcut by a technique that is harder than the plain way there needs. */
  keepsLevel?: boolean;
}

/** Once there is an argument, the search for an easier one ends after so much work. */
const WORK_FOR_BETTER = 60_000;
const WORK_OF_A_ROUND = 150;
/** One step of no more effort is as easy as it gets. */
const EASY_ENOUGH = 26;
/** Each digit that an argument places is one that the player no longer finds alone. */
const EFFORT_OF_A_SPOILER = 4;

/** They rest on all digits that the board has by then, and a shortened argument would lack some. */
const OF_THE_WHOLE_BOARD: readonly Technique[] = ["full-house", "avoidable-rectangle", "bug"];

/** Every step is needed. There are none if the goal stands already, and nothing if the techniques run out. */
export function argue(question: Question): Planned[] | undefined {
  const { start, goal, budget, keepsLevel } = question;
  const way = new Way(start.clone(), effortOfStep);
  if (way.reaches(goal)) return [];
  const [only, ...more] = lacking(goal, start);
  const plainest = more.length === 0 && goal.eliminations.includes(only) && plainestAgainst(start, only);
  if (plainest) return [{ deduction: narrowed(plainest, [only]), needs: [] }];

  // Where the basics get there, the player may never have met a chain. A dead end needs no technique, if it is not too long.
  const settled = start.clone();
  solveWith(settled, question.allowed.filter(isBasic), budget);
  const isForBeginners = lacking(goal, settled).length === 0;
  const allowed = question.allowed.filter(
    (technique) =>
      !OF_THE_WHOLE_BOARD.includes(technique) &&
      (!isForBeginners || isBasic(technique) || technique === "dynamic-forcing"),
  );
  const plain = allowed.filter((technique) => !SHORTCUTS.includes(technique));
  const effortOf = (plan: Supported[]): number =>
    plan.reduce((sum, { effort, deduction: { technique, placements } }) => {
      const weight = isForBeginners && !isBasic(technique) ? 2 : 1;
      return sum + weight * effort + EFFORT_OF_A_SPOILER * placements.length;
    }, 0);
  let best: Supported[] | undefined;
  let deadline = Infinity;
  const consider = (other: Way): void => {
    const plan = withoutSpareSteps(other.planFor(goal), start, goal);
    if (!best || effortOf(plan) < effortOf(best)) best = plan;
    deadline = Math.min(deadline, budget.spent + (effortOf(best) <= EASY_ENOUGH ? 0 : WORK_FOR_BETTER));
  };
  const goStraight = (techniques: readonly Technique[]): void => {
    for (const each of waysStraightTo(goal, way, techniques, budget)) consider(each);
  };

  /** Where a way needs chains anyway, one net is kinder than many more of them. */
  const upTo = (hardest: Technique): Technique[] =>
    allowed.filter(
      (technique) =>
        !keepsLevel ||
        !isHarder(technique, hardest) ||
        (technique === "dynamic-forcing" && isHarder(hardest, "x-chain")),
    );

  let hardest: Technique = "naked-single";
  if (!keepsLevel) goStraight(allowed);
  while (budget.spent < deadline && !way.reaches(goal)) {
    budget.spend(WORK_OF_A_ROUND);
    let step = way.easiestBy(upTo(hardest).filter(isBasic), budget).at(0);
    if (!step) {
      step = simplestStep(way.position, plain, budget);
      if (!step) break;
      if (isHarder(step.technique, hardest)) hardest = step.technique;
      if (keepsLevel || way.hasMoved) goStraight(upTo(hardest));
    }
    way.take(step);
  }
  if (way.reaches(goal)) consider(way);
  return best && withNeededConclusions(best, goal);
}

function isHarder(technique: Technique, than: Technique): boolean {
  return rankOf(technique) > rankOf(than);
}

/** A candidate is struck by a step against it. One is placed by striking its rivals in a cell or a house, so it has four ways. */
function* waysStraightTo(goal: Conclusion, from: Way, techniques: readonly Technique[], budget: Budget): Iterable<Way> {
  const strike = (way: Way, target: Candidate): boolean => {
    const step = way.position.has(target) && stepAgainst(way.position, target, techniques, budget);
    if (step) way.take(step);
    return step !== undefined;
  };
  const place = (way: Way, candidate: Candidate, kind: number): boolean => {
    const truth = CONSTRAINTS_OF[candidate * 4 + kind];
    if (!way.position.members(truth).every((rival) => rival === candidate || strike(way, rival))) return false;
    if (way.position.has(candidate))
      way.take(single(kind === 0 ? "naked-single" : "hidden-single", way.position, truth));
    return true;
  };
  for (const kind of goal.placements.length > 0 ? [3, 1, 2, 0] : [0]) {
    const way = from.fork();
    const isDone = goal.eliminations.every((target) => strike(way, target));
    if (isDone && goal.placements.every((candidate) => place(way, candidate, kind))) yield way;
  }
}

/** A candidate that one step removed is often removed by another that is needed anyway. */
function withoutSpareSteps(plan: Supported[], start: Position, goal: Conclusion): Supported[] {
  const holds = (steps: readonly Supported[]): boolean => {
    const position = start.clone();
    for (const { deduction, needs } of steps) {
      if (needs.some((candidate) => position.has(candidate))) return false;
      position.apply(deduction);
    }
    return lacking(goal, position).length === 0;
  };
  return plan.reduceRight((kept, step) => {
    const rest = kept.filter((other) => other !== step);
    return holds(rest) ? rest : kept;
  }, plan);
}

function withNeededConclusions(plan: readonly Planned[], goal: Conclusion): Planned[] {
  return plan.map(({ deduction, needs }, index) => {
    const later = plan.slice(index + 1).flatMap((step) => step.needs);
    return { deduction: narrowed(deduction, [...later, ...goal.eliminations]), needs };
  });
}

/** A step strikes only what is asked for, so that the rest is left to find. */
function narrowed(deduction: Deduction, wanted: readonly Candidate[]): Deduction {
  return { ...deduction, eliminations: deduction.eliminations.filter((candidate) => wanted.includes(candidate)) };
}
