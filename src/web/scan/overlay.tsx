import type { JSX } from "preact";
import { CELLS, type Cell } from "../../core/index.ts";
import { BOARD_SIZE, cellFrame } from "../../render/index.ts";
import type { Pixels } from "../../scan/internal.ts";
import type { CellView } from "../board/view.ts";
import { classes } from "../classes.ts";
import { Canvas } from "./canvas.tsx";

interface OverlayProps {
  straight: Pixels;
  cells: readonly CellView[];
  doubtful: readonly Cell[];
}

/** The straightened photo, with a tag in each cell for what was read: square for print, and round for the pen. */
export function PhotoWithTags({ straight, cells, doubtful }: OverlayProps): JSX.Element {
  return (
    <>
      <Canvas class="drawing" pixels={straight} />
      <svg class="drawing tags" viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`} aria-hidden="true">
        {CELLS.map((cell) => {
          const { x, y, width } = cellFrame(cell);
          const { digit, given, clash } = cells[cell];
          const isDoubtful = doubtful.includes(cell);
          return (
            <g
              key={cell}
              transform={`translate(${x} ${y})`}
              class={classes(given ? "printed" : "own", clash && "clashing")}
            >
              {isDoubtful && <rect class="doubt" x={2} y={2} width={width - 4} height={width - 4} />}
              {(digit > 0 || isDoubtful) && (
                <>
                  <rect class="tag" x={1} y={1} width={21} height={24} rx={given ? 1 : 11} />
                  <text x={11.5} y={13}>
                    {digit || "?"}
                  </text>
                </>
              )}
            </g>
          );
        })}
      </svg>
    </>
  );
}
