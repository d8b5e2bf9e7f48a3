/** Arrows that bend round what is written on the board, and round each other. */

import { BOARD_SIZE } from "./board.ts";
import { between, type Disc, distance, type Point, pair, polygonPath, walk } from "./plane.ts";

/** A cubic Bézier curve. */
type Curve = readonly [Point, Point, Point, Point];

interface ArrowPaths {
  shaft: string;
  head: string;
}

/** The side of a square of the cost map, and the distance between the samples of a curve. */
const GRAIN = 2;
const SQUARES = BOARD_SIZE / GRAIN;
const OFF_THE_BOARD = 6;
const NEAR_AN_ARROW = 1.5;
/** Crossing a heavy line of the grid costs little, but an arrow that runs along one is lost in it. */
const ON_A_BOX_LINE = 1.2;
const BOX_SIZE = BOARD_SIZE / 3;
/** A shorter arrow would be all head, so one between neighbours makes a loop. */
const SHORTEST = 21;
const HEAD_LENGTH = 8;
const HEAD_HALF_WIDTH = 3.3;
/** How far the control points lie beside the straight line. Plain curves come first and win ties. */
const BENDS = [0, 8, -8, 14, -14, 22, -22, 30, -30, 42, -42, 58, -58];
/** How far they lie along it: a round bow, a flat one, and a loop that leaves its ends sideways. */
const SHOULDERS = [0.3, 0.08, -0.35];

/** Knows what it costs to draw through each spot of the board, and draws each arrow the cheapest way. */
export class Router {
  private readonly cost = new Float32Array(SQUARES * SQUARES);

  /** Asks arrows to keep out of a disc. */
  avoid(centre: Point, radius: number, cost: number): void {
    const [left, right] = span(centre.x, radius);
    const [top, bottom] = span(centre.y, radius);
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const inside = ((col + 0.5) * GRAIN - centre.x) ** 2 + ((row + 0.5) * GRAIN - centre.y) ** 2 <= radius ** 2;
        if (inside) this.cost[row * SQUARES + col] = Math.max(this.cost[row * SQUARES + col], cost);
      }
    }
  }

  route(from: Disc, to: Disc): ArrowPaths {
    let best = bow(from, to, 0, 0, SHOULDERS[0]);
    let least = Infinity;
    for (const { bends, shoulder, effort } of choices(from, to)) {
      if (effort >= least) continue;
      const curve = bow(from, to, ...bends, shoulder);
      const cost = effort + this.costOf(curve, least - effort);
      if (cost < least) [best, least] = [curve, cost];
    }
    for (const point of samples(best)) this.avoid(point, 3.5, NEAR_AN_ARROW);
    return withHead(best);
  }

  /** Stops adding up once the cost is beyond `most`. */
  private costOf(curve: Curve, most: number): number {
    const count = stretchesOf(curve);
    let sum = 10 * Math.max(0, SHORTEST - count * GRAIN);
    for (let index = 0; index <= count && sum <= most; index++) {
      const { x, y } = pointAt(curve, index / count);
      const onBoard = x >= 0 && y >= 0 && x < BOARD_SIZE && y < BOARD_SIZE;
      sum += onBoard ? this.cost[Math.floor(y / GRAIN) * SQUARES + Math.floor(x / GRAIN)] : OFF_THE_BOARD;
      if (isOnBoxLine(x) || isOnBoxLine(y)) sum += ON_A_BOX_LINE;
    }
    return sum;
  }
}

/** Without `%`, which on fractions takes longer than all the rest of a sample. */
function isOnBoxLine(at: number): boolean {
  return at + 4 - Math.trunc((at + 4) / BOX_SIZE) * BOX_SIZE < 8;
}

function span(centre: number, radius: number): [number, number] {
  const square = (at: number): number => Math.min(SQUARES - 1, Math.max(0, Math.floor(at / GRAIN)));
  return [square(centre - radius), square(centre + radius)];
}

/** `effort` is what a curve costs for being harder to follow than a straight line. */
function* choices(from: Disc, to: Disc): Iterable<{ bends: [number, number]; shoulder: number; effort: number }> {
  const length = distance(from, to);
  const bends = BENDS.filter((bend) => Math.abs(bend) <= Math.max(30, length / 3));
  for (const shoulder of length < 40 ? SHOULDERS : SHOULDERS.slice(0, 2)) {
    for (const first of bends) {
      for (const second of length < 100 ? [first] : bends) {
        const effort = (Math.abs(first) + Math.abs(second)) / 16 + Math.abs(first - second) / 8;
        if (first * second >= 0) yield { bends: [first, second], shoulder, effort };
      }
    }
  }
}

/** The curve between the discs' centres, without the parts that lie within them. */
function bow(from: Disc, to: Disc, first: number, second: number, shoulder: number): Curve {
  const along = distance(from, to) * shoulder;
  // The ends are bare points too, since sampling is much faster where all have one shape.
  const whole: Curve = [
    walk(from, to, 0),
    walk(from, to, along, first),
    walk(to, from, along, -second),
    walk(to, from, 0),
  ];
  return reversed(leaving(reversed(leaving(whole, from, from.radius)), to, to.radius));
}

function reversed([a, b, c, d]: Curve): Curve {
  return [d, c, b, a];
}

/** The rest of a curve from where it is `radius` away from `centre`. */
function leaving(curve: Curve, centre: Point, radius: number): Curve {
  let [inside, outside] = [0, 0.9];
  for (let round = 0; round < 10; round++) {
    const middle = (inside + outside) / 2;
    if (distance(pointAt(curve, middle), centre) < radius) inside = middle;
    else outside = middle;
  }
  const [, b, c, d] = curve;
  const last = between(c, d, outside);
  return [pointAt(curve, outside), between(between(b, c, outside), last, outside), last, d];
}

function pointAt({ 0: a, 1: b, 2: c, 3: d }: Curve, share: number): Point {
  const rest = 1 - share;
  const wa = rest * rest * rest;
  const wb = 3 * rest * rest * share;
  const wc = 3 * rest * share * share;
  const wd = share * share * share;
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y };
}

function stretchesOf(curve: Curve): number {
  const middle = pointAt(curve, 0.5);
  return Math.ceil((distance(curve[0], middle) + distance(middle, curve[3])) / GRAIN) || 1;
}

function samples(curve: Curve): Point[] {
  const count = stretchesOf(curve);
  const points: Point[] = [];
  for (let index = 0; index <= count; index++) points.push(pointAt(curve, index / count));
  return points;
}

function withHead(curve: Curve): ArrowPaths {
  const tip = curve[3];
  const [start, first, second, neck] = reversed(leaving(reversed(curve), tip, HEAD_LENGTH - 1.5));
  const corner = (side: number): Point => walk(tip, neck, HEAD_LENGTH, side * HEAD_HALF_WIDTH);
  return {
    shaft: `M${pair(start)}C${pair(first)} ${pair(second)} ${pair(neck)}`,
    head: polygonPath(tip, corner(1), corner(-1)),
  };
}
