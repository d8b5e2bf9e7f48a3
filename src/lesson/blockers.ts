/** Why candidates are gone, as a person sees it: which digits on the board cross them out. */

import { ALL_NINE, pick } from "../core/bits.ts";
import {
  type Candidate,
  CONSTRAINT_COUNT,
  CONSTRAINTS_OF,
  type Constraint,
  cellOf,
  constraintDigit,
  constraintHouse,
  digitOf,
  isMember,
  MEMBERS,
} from "../core/constraints.ts";
import { CELLS_OF, HOUSES_BY_EASE } from "../core/geometry.ts";
import { mapped } from "../core/mapped.ts";
import type { Picture } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import type { Cover } from "../core/proof.ts";

export interface Blockers {
  rays: Picture["rays"];
  /** Those that no digit on the board rules out: an earlier step struck them. */
  struck: Candidate[];
}

/** The candidates in empty cells that a cover needs to be gone: members of its truths that no link holds. */
export function neededGone(position: Position, { truths, links }: Cover<Constraint>): Candidate[] {
  const gone: Candidate[] = [];
  for (const truth of truths) {
    for (const member of pick(MEMBERS, ALL_NINE & ~position.open[truth], truth * 9)) {
      if (position.digits[cellOf(member)] === 0 && !links.some((link) => isMember(member, link))) gone.push(member);
    }
  }
  return gone;
}

/** Few rays that cross out as many of the candidates as digits on the board can. */
export function blockersOf(position: Position, gone: readonly Candidate[]): Blockers {
  const rays: Picture["rays"] = [];
  let rest = gone;
  for (let ray = widestRay(position, rest); ray; ray = widestRay(position, rest)) {
    const { from, cells } = ray;
    rays.push(ray);
    rest = rest.filter(
      (candidate) => digitOf(candidate) !== position.digits[from] || !cells.includes(cellOf(candidate)),
    );
  }
  return { rays: rays.sort((a, b) => a.house - b.house), struck: [...rest] };
}

/** By constraint: how many of the candidates in hand it holds. All 0 between calls. */
const widths = new Uint8Array(CONSTRAINT_COUNT);

/** Among equals, the digit that comes first, and then the house that is easiest to see. */
function widestRay(position: Position, gone: readonly Candidate[]): Picture["rays"][number] | undefined {
  const crossing: Constraint[] = [];
  for (const candidate of gone) {
    for (let slot = candidate * 4 + 1; slot < candidate * 4 + 4; slot++) {
      const constraint = CONSTRAINTS_OF[slot];
      if (position.settled[constraint] && widths[constraint]++ === 0) crossing.push(constraint);
    }
  }
  if (crossing.length === 0) return undefined;
  const rank = (constraint: Constraint): number =>
    gone.findIndex((candidate) => digitOf(candidate) === constraintDigit(constraint)) * 27 +
    HOUSES_BY_EASE.indexOf(constraintHouse(constraint));
  const widest = crossing.reduce((a, b) => ((widths[b] - widths[a] || rank(a) - rank(b)) > 0 ? b : a));
  for (const constraint of crossing) widths[constraint] = 0;
  const house = constraintHouse(widest);
  const [from] = CELLS_OF[house].filter((cell) => position.digits[cell] === constraintDigit(widest));
  const held = gone.filter((candidate) => isMember(candidate, widest));
  return { from, house, cells: mapped(held, cellOf) };
}
