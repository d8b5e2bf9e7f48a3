/** Why candidates are gone, as a person sees it: which digits on the board cross them out. */

import { type Candidate, type Constraint, cellOf, digitIn, digitOf, isMember, MEMBERS } from "../core/constraints.ts";
import { CELLS_OF, HOUSES_BY_EASE, HOUSES_OF } from "../core/geometry.ts";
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
  return truths
    .flatMap((truth) => [...MEMBERS.subarray(truth * 9, truth * 9 + 9)])
    .filter((candidate) => position.digits[cellOf(candidate)] === 0 && !position.has(candidate))
    .filter((candidate) => !links.some((link) => isMember(candidate, link)));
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
  let widest: Picture["rays"][number] | undefined;
  for (const digit of new Set(gone.map(digitOf))) {
    const crossed = gone.filter((candidate) => digitOf(candidate) === digit).map(cellOf);
    for (const house of HOUSES_BY_EASE) {
      if (!position.settled[digitIn(house, digit)]) continue;
      const cells = crossed.filter((cell) => HOUSES_OF[cell].includes(house));
      if (cells.length <= (widest?.cells.length ?? 0)) continue;
      const [from] = CELLS_OF[house].filter((cell) => position.digits[cell] === digit);
      widest = { from, house, cells };
    }
  }
  return widest;
}
