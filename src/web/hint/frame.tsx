import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import type { Frame } from "../engine/tasks/path.ts";
import { words } from "../messages/index.ts";
import { SceneText } from "./scene.tsx";

/** A step in words, with whatever else there is to know about it. */
export function FrameText({ frame }: { frame: Omit<Frame, "progress"> }): JSX.Element {
  const { solution } = words();
  const showsDetails = useSignal(false);
  return (
    <>
      <SceneText scene={frame} />
      {frame.notation && <p class="notation">{frame.notation}</p>}
      {frame.margin?.length ? <p class="aside">{solution.margin(frame.margin.join("; "))}</p> : null}
      {frame.details && <Button onClick={() => (showsDetails.value = true)}>{solution.details}</Button>}
      {frame.details && showsDetails.value && (
        <Dialog title={frame.title} onClose={() => (showsDetails.value = false)}>
          <div class="cases">
            {frame.details.map((line, index) => (
              <p key={index} style={{ "--depth": line.search(/\S/) }}>
                {line.trim()}
              </p>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
