/** A grid's place in the picture. */

import { range } from "../../core/bits.ts";
import { type Cell, colOf, rowOf } from "../../core/geometry.ts";
import type { Point } from "../image.ts";
import { cross, middle, minus, perspective } from "./plane.ts";

/** The 100 crossings, row by row. */
export type Mesh = readonly Point[];

/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

export function meshOf(crossing: (col: number, row: number) => Point): Mesh {
  return range(100).map((at) => crossing(at % 10, Math.floor(at / 10)));
}

export function evenMesh(corners: Corners): Mesh {
  const project = perspective(corners);
  return meshOf((col, row) => project(col / 9, row / 9));
}

export function cornersOf(mesh: Mesh): Corners {
  return [mesh[0], mesh[9], mesh[99], mesh[90]];
}

/** The width of an average cell. */
export function pitchOf([a, b, c, d]: Corners): number {
  return Math.sqrt(Math.abs(cross(minus(c, a), minus(d, b))) / 2) / 9;
}

/** The mesh whose top is where the digits' top is, if they lie turned clockwise by so many quarters. */
export function turned(mesh: Mesh, quarters: number): Mesh {
  return quarters === 0
    ? mesh
    : turned(
        meshOf((col, row) => mesh[col * 10 + 9 - row]),
        quarters - 1,
      );
}

/** Where a point of a cell lies in the picture. The cell reaches from 0 to 1 in both directions. */
export function pointIn(mesh: Mesh, cell: Cell, across: number, down: number): Point {
  const at = rowOf(cell) * 10 + colOf(cell);
  const blend = (axis: number): number =>
    (mesh[at][axis] * (1 - across) + mesh[at + 1][axis] * across) * (1 - down) +
    (mesh[at + 10][axis] * (1 - across) + mesh[at + 11][axis] * across) * down;
  return [blend(0), blend(1)];
}

/** Where a square of `span` cell widths around a point of a cell lies in the picture. */
export function squareIn(mesh: Mesh, cell: Cell, span: number, [x, y]: Point = [0.5, 0.5]): Corners {
  const corner = (right: number, down: number): Point => pointIn(mesh, cell, x + right * span, y + down * span);
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
}

/** The corners in clockwise order, unless they enclose no grid: one lies between the others, or all lie close together. */
export function clockwise(corners: Corners): Corners | undefined {
  const centre = middle(corners);
  const angle = ([x, y]: Point): number => Math.atan2(y - centre[1], x - centre[0]);
  const round = corners.toSorted((a, b) => angle(a) - angle(b)) as Corners;
  const bends = round.map((corner, at) =>
    cross(minus(round[(at + 1) % 4], corner), minus(round[(at + 3) % 4], corner)),
  );
  return Math.min(...bends) > 400 ? round : undefined;
}
