/** A way through a puzzle that knows what each of its steps rests on. */

import { SIZE } from "../core/bits.ts";
import type { Budget } from "../core/budget.ts";
import { FAMILY_OF, type Technique } from "../core/catalogue.ts";
import type { Candidate } from "../core/constraints.ts";
import type { Conclusion, Position } from "../core/position.ts";
import type { Deduction } from "../core/step.ts";
import { needsOf, truthsOf } from "../explain/needs.ts";
import type { Planned } from "../explain/plan.ts";
import { FINDERS } from "../techniques/finders.ts";

/** A step with the earlier ones that it rests on, directly or not. */
export interface Supported extends Planned {
  effort: number;
  support: Set<Supported>;
}

/** The candidates whose claim does not stand on the board yet. */
export function lacking({ placements, eliminations }: Conclusion, position: Position): Candidate[] {
  return [...eliminations, ...placements].filter((candidate) => position.has(candidate));
}

type Effort = (deduction: Deduction, position: Position) => number;

/** Steps taken from the start, with the one that took each candidate off the board. */
export class Way {
  readonly position: Position;
  private readonly effortOf: Effort;
  private readonly steps: Supported[];
  private readonly removedBy: Map<Candidate, Supported>;

  constructor(position: Position, effortOf: Effort, before?: Way) {
    this.effortOf = effortOf;
    this.position = position;
    this.steps = [...(before?.steps ?? [])];
    this.removedBy = new Map(before?.removedBy);
  }

  get hasMoved(): boolean {
    return this.steps.length > 0;
  }

  fork(): Way {
    return new Way(this.position.clone(), this.effortOf, this);
  }

  reaches(goal: Conclusion): boolean {
    return lacking(goal, this.position).length === 0;
  }

  take(deduction: Deduction): void {
    const step = this.supported(deduction);
    const open = deduction.placements.length > 0 ? this.position.candidates() : deduction.eliminations;
    this.position.apply(deduction);
    for (const candidate of open) if (!this.position.has(candidate)) this.removedBy.set(candidate, step);
    this.steps.push(step);
  }

  /** The steps on offer, the least effort first. That counts the steps that each rests on. */
  easiestBy(techniques: readonly Technique[], budget: Budget): Deduction[] {
    const { position } = this;
    // A pattern that is built on a single is only a detour.
    const hidesASingle = ({ technique, proof }: Deduction): boolean =>
      FAMILY_OF[technique] !== "single" && truthsOf(proof).some((truth) => SIZE[position.open[truth]] === 1);
    const totalOf = ({ effort, support }: Supported): number =>
      [...support].reduce((sum, step) => sum + step.effort, effort);
    const offers = techniques
      .flatMap((technique) => [...FINDERS[technique](position, { budget, exhaustive: true })])
      .filter((deduction) => !hidesASingle(deduction))
      .map((deduction) => ({ deduction, total: totalOf(this.supported(deduction)) }));
    return offers.sort((a, b) => a.total - b.total).map(({ deduction }) => deduction);
  }

  planFor({ placements, eliminations }: Conclusion): Supported[] {
    const needed = this.supportOf([...placements, ...eliminations]);
    return this.steps.filter((step) => needed.has(step));
  }

  private supported(deduction: Deduction): Supported {
    const needs = needsOf(deduction, this.position).filter((candidate) => this.removedBy.has(candidate));
    return { deduction, needs, effort: this.effortOf(deduction, this.position), support: this.supportOf(needs) };
  }

  private supportOf(removed: readonly Candidate[]): Set<Supported> {
    const steps = new Set(removed.flatMap((candidate) => this.removedBy.get(candidate) ?? []));
    for (const step of [...steps]) for (const earlier of step.support) steps.add(earlier);
    return steps;
  }
}
