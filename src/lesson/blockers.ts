/** Why candidates are gone, as a person sees it: which digits on the board cross them out. */

import { ALL_NINE, pick } from "../core/bits.ts";
import { type Candidate, type Constraint, cellOf, digitIn, digitOf, isMember, MEMBERS } from "../core/constraints.ts";
import { bitOf, CELLS_OF, HOUSES_BY_EASE } from "../core/geometry.ts";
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

function widestRay(position: Position, gone: readonly Candidate[]): Picture["rays"][number] | undefined {
  let widest = { digit: 0, house: 0, width: 0 };
  let tried = 0;
  for (const candidate of gone) {
    const digit = digitOf(candidate);
    if (tried & bitOf(digit)) continue;
    tried |= bitOf(digit);
    for (let index = 0; index < 27; index++) {
      const house = HOUSES_BY_EASE[index];
      const width = position.settled[digitIn(house, digit)] && countMembers(gone, digitIn(house, digit));
      if (width > widest.width) widest = { digit, house, width };
    }
  }
  const { digit, house, width } = widest;
  if (width === 0) return undefined;
  const [from] = CELLS_OF[house].filter((cell) => position.digits[cell] === digit);
  return { from, house, cells: gone.filter((candidate) => isMember(candidate, digitIn(house, digit))).map(cellOf) };
}

function countMembers(candidates: readonly Candidate[], constraint: Constraint): number {
  let count = 0;
  for (let index = 0; index < candidates.length; index++) if (isMember(candidates[index], constraint)) count++;
  return count;
}
