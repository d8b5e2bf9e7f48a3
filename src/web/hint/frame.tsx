import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { words } from "../messages/index.ts";
import type { Telling } from "./pages.ts";
import { SceneText } from "./scene.tsx";

export function FrameText({ frame }: { frame: Telling }): JSX.Element {
  const { solution } = words();
  const showsMore = useSignal(false);
  const notation = frame.notation && <p class="notation">{frame.notation}</p>;
  const more = frame.details ? solution.details : notation && frame.isFull && solution.notation;
  return (
    <>
      <SceneText scene={frame} />
      {!frame.isFull && notation}
      {frame.margin?.length ? <p class="aside">{solution.margin(frame.margin.join("; "))}</p> : null}
      {more && <Button onClick={() => (showsMore.value = true)}>{more}</Button>}
      {more && showsMore.value && (
        <Dialog title={frame.title} onClose={() => (showsMore.value = false)}>
          {notation}
          {frame.details && <Cases lines={frame.details} />}
        </Dialog>
      )}
    </>
  );
}

function Cases({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <div class="cases">
      {lines.map((line, index) => (
        <p key={index} style={{ "--depth": line.search(/\S/) }}>
          {line.trim()}
        </p>
      ))}
    </div>
  );
}
