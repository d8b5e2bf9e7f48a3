import type { JSX } from "preact";
import type { Corners, Pixels } from "../../scan/internal.ts";
import { LinkButton } from "../controls/buttons.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { Working } from "../controls/working.tsx";
import { words } from "../messages/index.ts";
import { Canvas } from "./canvas.tsx";
import { job, lastProblem, read } from "./photo.ts";

/** The whole photo, with a button on each of its grids. */
export function ChooseGrid({ whole, grids, file }: { whole: Pixels; grids: Corners[]; file: Blob }): JSX.Element {
  const { scan } = words();
  const { width, height } = whole;
  const frames = grids.map((corners) => {
    const [xs, ys] = [corners.map(([x]) => (100 * x) / width), corners.map(([, y]) => (100 * y) / height)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { corners, left, top, wide: Math.max(...xs) - left, high: Math.max(...ys) - top };
  });
  frames.sort((a, b) => (Math.abs(a.top - b.top) > a.high / 2 ? a.top - b.top : a.left - b.left));
  return (
    <BoardScreen
      title={scan.choose}
      back="#/scan"
      board={
        <div class="whole-photo" style={{ "--shape": width / height }}>
          <Canvas class="photo" pixels={whole} />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {grids.map((corners, index) => (
              <polygon key={index} points={corners.join(" ")} />
            ))}
          </svg>
          {frames.map(({ corners, left, top, wide, high }, index) => (
            <button
              key={index}
              type="button"
              class="grid-choice"
              aria-label={scan.grid(index + 1)}
              style={{ left: `${left}%`, top: `${top}%`, width: `${wide}%`, height: `${high}%` }}
              onClick={() => read(file, corners)}
            >
              <span>{index + 1}</span>
            </button>
          ))}
        </div>
      }
      message={
        <>
          <Working job={job} label={scan.reading} bare />
          {!job.isWorking && <p class="remark">{lastProblem() ?? scan.aboutChoosing}</p>}
        </>
      }
    >
      <div class="row">
        <LinkButton href="#/scan">{scan.again}</LinkButton>
        <LinkButton href="#/scan/corners">{scan.setCorners}</LinkButton>
      </div>
    </BoardScreen>
  );
}
