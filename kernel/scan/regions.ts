/**
 * Finds the regions of paper that lines enclose. A pixel is paper if it is hardly darker than its surroundings, and not
 * on the picture's edge. Each row is cut into runs of paper, and runs that touch are joined.
 */

import { LEAST_AREA, REGION_FIELDS, WHITE } from "../../src/scan/boundary";
import { clear, Ints } from "../arrays";
import { Gray } from "./gray";

/** The surroundings reach so many pixels each way. Beyond the edge they repeat it. */
const REACH = 7;
const SIDE = 2 * REACH + 1;

@unmanaged
class Run {
  y: i32;
  start: i32;
  /** The first pixel after it. */
  end: i32;
  /** An earlier run of its region, or itself if it is the first. */
  parent: Run;
  /** The region's next run, or itself if it is the last. */
  next: Run;
  /** In a region's first run: its area. */
  area: i32;
}

function after(run: Run, count: i32 = 1): Run {
  return changetype<Run>(changetype<usize>(run) + count * offsetof<Run>());
}

/** The number of regions, followed by their fields. */
export function findRegions(gray: Gray): Ints {
  const pixels = gray.width * gray.height;
  const first = changetype<Run>(heap.alloc((pixels / 2 + 1) * offsetof<Run>()));
  const end = findRuns(gray, first);
  // Backwards, so that a region is whole, and its runs are in order, when its first one is reached.
  for (let run = after(end, -1); run !== after(first, -1); run = after(run, -1)) {
    const head = headOf(run);
    head.area += run.end - run.start;
    if (run === head) continue;
    if (head.next !== head) run.next = head.next;
    head.next = run;
  }
  const regions = Ints.of(1 + (pixels / LEAST_AREA) * REGION_FIELDS);
  regions[0] = 0;
  for (let run = first; run !== end; run = after(run)) {
    if (run.area < LEAST_AREA) continue;
    describe(run, changetype<Ints>(regions.at(1 + regions[0] * REGION_FIELDS)));
    regions[0] += 1;
  }
  return regions;
}

/** Returns the end of the runs. */
function findRuns(gray: Gray, first: Run): Run {
  const columns = Ints.of(gray.width + SIDE + 4);
  const edges = Ints.of(gray.width + 4);
  clear(columns.at(0), 4 * (gray.width + SIDE));
  for (let y = -REACH; y <= REACH; y++) addRow(gray, y, 1, columns);
  let above = first;
  let run = first;
  for (let y = 1; y < gray.height - 1; y++) {
    addRow(gray, y + REACH, 1, columns);
    addRow(gray, y - REACH - 1, -1, columns);
    const count = findEdges(gray, y, columns, edges);
    const rowStart = run;
    for (let edge = 0; edge < count; edge += 2, run = after(run)) {
      run.y = y;
      run.start = edges[edge];
      run.end = edges[edge + 1];
      run.parent = run;
      run.next = run;
      run.area = 0;
      while (above !== rowStart && above.end <= run.start) above = after(above);
      for (let other = above; other !== rowStart && other.start < run.end; other = after(other)) join(run, other);
    }
    above = rowStart;
  }
  return run;
}

/** `columns` has the sum of each column's surroundings, from column `-REACH` on. */
function addRow(gray: Gray, y: i32, factor: i32, columns: Ints): void {
  const width = gray.width;
  const row = gray.values.at(min(max(y, 0), gray.height - 1) * width);
  for (let x = 0; x < width; x += 4) {
    const lights = i32x4.dot_i16x8_s(v128.load16x4_u(row + 2 * x), i32x4.splat(factor));
    v128.store(columns.at(REACH + x), i32x4.add(v128.load(columns.at(REACH + x)), lights));
  }
  for (let beyond = 0; beyond < REACH; beyond++) {
    columns[beyond] = columns[REACH];
    columns[REACH + width + beyond] = columns[REACH + width - 1];
  }
}

/** Lists where in a row the runs start and end, and returns how many such places there are. */
function findEdges(gray: Gray, y: i32, columns: Ints, edges: Ints): i32 {
  const last = gray.width - 1;
  const row = gray.values.at(y * gray.width);
  let count = 0;
  let sum = 0;
  for (let index = 0; index < SIDE; index++) sum += columns[index];
  let sums = i32x4.splat(sum);
  for (let x = 1; x < last; x += 4) {
    const gains = i32x4.sub(v128.load(columns.at(x + SIDE - 1)), v128.load(columns.at(x - 1)));
    sums = i32x4.add(i32x4.shuffle(sums, sums, 3, 3, 3, 3), runningSums(gains));
    const nearlyMeans = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(0.985 / <f32>(SIDE * SIDE)));
    const lights = f32x4.convert_i32x4_s(v128.load16x4_u(row + 2 * x));
    const paper = i32x4.bitmask(f32x4.gt(f32x4.add(lights, f32x4.splat(0.002 * <f32>WHITE)), nearlyMeans));
    // After an odd number of edges, the pixel before these four is paper.
    let changes = (paper ^ ((paper << 1) | (count & 1))) & ((1 << min(last - x, 4)) - 1);
    for (; changes !== 0; changes &= changes - 1) edges[count++] = x + ctz(changes);
  }
  if (count & 1) edges[count++] = last;
  return count;
}

function runningSums(values: v128): v128 {
  const pairs = i32x4.add(values, i32x4.shuffle(i32x4.splat(0), values, 3, 4, 5, 6));
  return i32x4.add(pairs, i32x4.shuffle(i32x4.splat(0), pairs, 2, 3, 4, 5));
}

function headOf(member: Run): Run {
  let run = member;
  for (; run.parent !== run; run = run.parent) run.parent = run.parent.parent;
  return run;
}

function join(one: Run, other: Run): void {
  const a = changetype<usize>(headOf(one));
  const b = changetype<usize>(headOf(other));
  changetype<Run>(max(a, b)).parent = changetype<Run>(min(a, b));
}

/** The corners a and c lie farthest apart, and b and d farthest to either side of the line between them. */
function describe(head: Run, fields: Ints): void {
  fields[0] = head.area;
  findFarthest(head, 1, -2 * head.start, -2 * head.y, fields, 1);
  findFarthest(head, 1, -2 * fields[1], -2 * fields[2], fields, 5);
  const alongX = fields[5] - fields[1];
  const alongY = fields[6] - fields[2];
  findFarthest(head, 0, alongY, -alongX, fields, 3);
  findFarthest(head, 0, -alongY, alongX, fields, 7);
}

/**
 * Writes the first pixel with the most of `squares` × (x² + y²) + `perX` × x + `perY` × y into two fields. With the
 * squares, that is the farthest from a point, and without them the farthest in a direction.
 */
function findFarthest(head: Run, squares: i32, perX: i32, perY: i32, fields: Ints, field: i32): void {
  let most = i32.MIN_VALUE;
  for (let run = head; ; run = run.next) {
    for (let side = 0; side < 2; side++) {
      const x = side === 0 ? run.start : run.end - 1;
      const measure = (squares * x + perX) * x + (squares * run.y + perY) * run.y;
      if (measure <= most) continue;
      most = measure;
      fields[field] = x;
      fields[field + 1] = run.y;
    }
    if (run.next === run) return;
  }
}
