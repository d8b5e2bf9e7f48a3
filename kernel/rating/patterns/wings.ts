import { Shorts } from "../../arrays";
import { Cells } from "../../shared/cells";
import { visitWings } from "../../shared/wings";
import { removeFrom, startMove, Variety } from "../move";

export function findWing(open: Shorts, pivotSize: i32): bool {
  return visitWings(open, pivotSize, takeWing);
}

function takeWing(open: Shorts, _pivot: i32, first: i32, second: i32, targets: Cells): bool {
  startMove(Variety.Usual, false);
  removeFrom(open, targets, open[first] & open[second]);
  return true;
}
