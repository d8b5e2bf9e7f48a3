/**
 * Looks for a dark line close to where one is expected. `along` and `aside` are each a cell wide. A profile is the
 * brightness across the line, and a contrast is how much darker the line is than the paper on both sides, as a share
 * of the paper's brightness.
 */

import { LINE_STEPS } from "../../src/scan/boundary";
import { clear } from "../arrays";
import { Floats } from "./floats";
import { addSamples, Gray } from "./gray";

/** Steps from the middle of a line to the paper beside it. */
const BESIDE = 4;
/** Where an arm is sampled, in three stretches. A line runs through all of them, and a digit's stroke does not. */
const STRETCHES = changetype<Floats>(memory.data<f32>([0.09, 0.14, 0.19, 0.28, 0.36, 0.44, 0.56, 0.68, 0.8]));
/** Where a line between two crossings is sampled. */
const SHARES = changetype<Floats>(memory.data<f32>([0.15, 0.27, 0.39, 0.5, 0.61, 0.73, 0.85]));

/** Enough for half a cell to either side. */
const PLACES = LINE_STEPS + 4 * BESIDE;
const PROFILE = changetype<Floats>(memory.data(4 * PLACES, 16));
const ARM = changetype<Floats>(memory.data(4 * PLACES, 16));
const CONTRASTS = changetype<Floats>(memory.data(4 * PLACES, 16));

let offset: f32 = 0;

/** How many cells aside of the crossing the last line was found. */
export function lineOffset(): f32 {
  return offset;
}

/** The contrast of the line that passes within `steps` of a crossing. At the grid's edge it has only one of its two arms. */
export function findLine(
  gray: Gray,
  x: f32,
  y: f32,
  alongX: f32,
  alongY: f32,
  asideX: f32,
  asideY: f32,
  steps: i32,
): f32 {
  clear(CONTRASTS.at(0), 4 * PLACES);
  addArm(gray, x, y, alongX, alongY, asideX, asideY, steps);
  addArm(gray, x, y, -alongX, -alongY, asideX, asideY, steps);
  let best = steps;
  for (let at = 0; at <= 2 * steps; at++) if (meritOf(at, steps) > meritOf(best, steps)) best = at;
  let sum: f32 = 1e-9;
  let moment: f32 = 0;
  for (let at = max(best - 2, 0); at <= min(best + 2, 2 * steps); at++) {
    sum += CONTRASTS[at];
    moment += CONTRASTS[at] * <f32>(at - best);
  }
  offset = (<f32>(best - steps) + moment / sum) / <f32>LINE_STEPS;
  return CONTRASTS[best];
}

/** Of two lines the nearer is meant, unless the other is far stronger. */
function meritOf(at: i32, steps: i32): f32 {
  const away = <f32>(at - steps) / <f32>steps;
  return sqrt(CONTRASTS[at]) * (1 - 0.6 * away * away);
}

/** The contrast that a line keeps at all but one of its samples, from a crossing to the next. Text has none, since it has gaps. */
export function contrastBetween(gray: Gray, x: f32, y: f32, alongX: f32, alongY: f32, asideX: f32, asideY: f32): f32 {
  let least: f32 = 1;
  let second: f32 = 1;
  for (let index = 0; index < 7; index++) {
    clear(PROFILE.at(0), 4 * PLACES);
    addProfile(gray, x + alongX * SHARES[index], y + alongY * SHARES[index], asideX, asideY, 1);
    v128.store(ARM.at(0), contrastsFrom(0, 1));
    const contrast = max(max(ARM[0], ARM[1]), max(ARM[2], 0));
    second = min(second, max(least, contrast));
    least = min(least, contrast);
  }
  return second;
}

function addArm(gray: Gray, x: f32, y: f32, alongX: f32, alongY: f32, asideX: f32, asideY: f32, steps: i32): void {
  for (let at = 0; at <= 2 * steps; at += 4) v128.store(ARM.at(at), f32x4.splat(1));
  for (let stretch = 0; stretch < 3; stretch++) {
    clear(PROFILE.at(0), 4 * PLACES);
    for (let index = 3 * stretch; index < 3 * stretch + 3; index++) {
      addProfile(gray, x + alongX * STRETCHES[index], y + alongY * STRETCHES[index], asideX, asideY, steps);
    }
    for (let at = 0; at <= 2 * steps; at += 4) v128.store(ARM.at(at), f32x4.pmin(ARM.four(at), contrastsFrom(at, 3)));
  }
  for (let at = 0; at <= 2 * steps; at += 4) {
    const half = f32x4.mul(f32x4.pmax(ARM.four(at), f32x4.splat(0)), f32x4.splat(0.5));
    v128.store(CONTRASTS.at(at), f32x4.add(CONTRASTS.four(at), half));
  }
}

function addProfile(gray: Gray, x: f32, y: f32, asideX: f32, asideY: f32, steps: i32): void {
  const half = steps + BESIDE;
  const stepX = asideX / <f32>LINE_STEPS;
  const stepY = asideY / <f32>LINE_STEPS;
  addSamples(gray, x - <f32>half * stepX, y - <f32>half * stepY, stepX, stepY, 2 * half + 1, PROFILE);
}

/** At four places of a profile that is the sum of so many. */
function contrastsFrom(at: i32, profiles: f32): v128 {
  const middle = at + BESIDE;
  // A digit may come close to a thin line, so the paper is the lighter of two places on each side.
  const before = f32x4.pmax(PROFILE.four(middle - BESIDE), PROFILE.four(middle - BESIDE / 2));
  const after = f32x4.pmax(PROFILE.four(middle + BESIDE), PROFILE.four(middle + BESIDE / 2));
  const paper = f32x4.pmin(before, after);
  const flanks = f32x4.mul(f32x4.add(PROFILE.four(middle - 1), PROFILE.four(middle + 1)), f32x4.splat(0.25));
  const line = f32x4.add(flanks, f32x4.mul(PROFILE.four(middle), f32x4.splat(0.5)));
  return f32x4.div(f32x4.sub(paper, line), f32x4.add(paper, f32x4.splat(0.05 * profiles)));
}
