import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Corners, Pixels, Point } from "../../scan/internal.ts";
import { Button, LinkButton } from "../controls/buttons.tsx";
import { BoardScreen } from "../controls/frames.tsx";
import { Working } from "../controls/working.tsx";
import type { ScannedPhoto } from "../engine/tasks/scan.ts";
import { words } from "../messages/index.ts";
import { Canvas } from "./canvas.tsx";
import { job, lastProblem, read } from "./photo.ts";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The whole photo with four handles to drag, or to move with the arrow keys. */
export function SetCorners({ whole, result, file }: ScannedPhoto & { whole: Pixels; file: Blob }): JSX.Element {
  const { scan } = words();
  const { width, height } = whole;
  const corners = useSignal(result.status === "scanned" ? result.corners : squareIn(width, height));
  const frame = useRef<HTMLDivElement>(null);
  /** Where the finger took hold, so that the handle does not jump under it. */
  const grip = useRef<Point>([0, 0]);

  const held = useSignal<number | undefined>(undefined);

  const move = (index: number, [x, y]: Point): void => {
    const point: Point = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
    corners.value = corners.value.with(index, point) as Corners;
  };
  const inPhoto = ({ clientX, clientY }: PointerEvent, [offsetX, offsetY]: Point): Point => {
    const scale = width / (frame.current?.clientWidth ?? width);
    return [clientX * scale - offsetX, clientY * scale - offsetY];
  };
  const problem = job.output?.result.status === "unreadable" ? job.output.result : undefined;
  return (
    <BoardScreen
      title={scan.setCorners}
      back={result.status === "scanned" ? "#/scan/check" : "#/scan"}
      board={
        <div ref={frame} class="whole-photo" style={{ "--shape": width / height }}>
          <Canvas class="photo" pixels={whole} />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <polygon points={corners.value.join(" ")} />
          </svg>
          {corners.value.map(([x, y], index) => (
            <button
              key={index}
              type="button"
              class="handle"
              aria-label={scan.corner(index + 1)}
              data-repeats="always"
              style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
              onFocus={() => (held.value = index)}
              onBlur={() => (held.value = undefined)}
              onLostPointerCapture={() => (held.value = undefined)}
              onPointerDown={(event) => {
                held.value = index;
                event.currentTarget.setPointerCapture(event.pointerId);
                grip.current = inPhoto(event, [x, y]);
              }}
              onPointerMove={(event) => {
                if (event.currentTarget.hasPointerCapture(event.pointerId)) move(index, inPhoto(event, grip.current));
              }}
              onKeyDown={(event) => {
                const [right, down] = ARROWS[event.key] ?? [];
                if (right === undefined) return;
                event.preventDefault();
                held.value = index;
                const step = Math.max(width, height) / (event.shiftKey ? 25 : 150);
                move(index, [x + right * step, y + down * step]);
              }}
            />
          ))}
          {held.value !== undefined && <Magnifier whole={whole} at={corners.value[held.value]} />}
        </div>
      }
      message={
        <>
          <Working job={job} label={scan.reading} bare />
          {!job.isWorking && problem && (
            <p class="remark problem">
              {problem === result && problem.cause === "noGrid" ? scan.noGrid : lastProblem()}
            </p>
          )}
          {!job.isWorking && <p class="remark">{scan.aboutCorners}</p>}
        </>
      }
    >
      <div class="row">
        <LinkButton href="#/scan">{scan.again}</LinkButton>
        <Button look="primary" onClick={() => read(file, corners.value)}>
          {scan.read}
        </Button>
      </div>
    </BoardScreen>
  );
}

/** What lies under the finger, enlarged, in the corner of the photo that is furthest from it. */
function Magnifier({ whole, at: [x, y] }: { whole: Pixels; at: Point }): JSX.Element {
  const half = Math.round(Math.max(whole.width, whole.height) / 22);
  const corner = { [x < whole.width / 2 ? "right" : "left"]: 0, [y < whole.height / 2 ? "bottom" : "top"]: 0 };
  return (
    <div class="magnifier" style={corner}>
      <Canvas class="photo" pixels={whole} part={[Math.round(x) - half, Math.round(y) - half, 2 * half]} />
    </div>
  );
}

function squareIn(width: number, height: number): Corners {
  const half = 0.35 * Math.min(width, height);
  const [left, right, top, bottom] = [width / 2 - half, width / 2 + half, height / 2 - half, height / 2 + half];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
