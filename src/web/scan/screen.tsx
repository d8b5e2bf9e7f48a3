import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FileButton } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Working } from "../controls/working.tsx";
import { workAhead } from "../engine/ahead.ts";
import { kept } from "../kept.ts";
import { words } from "../messages/index.ts";
import { usePasteAndDrop } from "../open/paste.ts";
import { go } from "../route.ts";
import { CheckTranscript } from "./check.tsx";
import { ChooseGrid } from "./choose.tsx";
import { SetCorners } from "./corners.tsx";
import { job, lastProblem, photo, takePicture, takeSharedPicture, transcript } from "./photo.ts";
import { isTranscript } from "./transcript.ts";

/**
 * `#/scan` asks for a picture, `#/scan/choose` for one of its grids, and `#/scan/corners` for a grid's place.
 * `#/scan/check` shows what was read, and `#/scan/shared` is where the share sheet leads.
 */
export function ScanScreen({ subject }: { subject: string }): JSX.Element {
  usePasteAndDrop();
  // After a reload the photo is gone, but not its digits.
  if (subject === "check" && !transcript.peek()) transcript.value = kept("transcript", isTranscript);
  if (subject === "check" && transcript.value) return <CheckTranscript now={transcript.value} />;
  if (subject === "corners" && photo.value?.whole) return <SetCorners {...photo.value} whole={photo.value.whole} />;
  if (subject === "choose" && photo.value?.whole) return <ChooseGrid {...photo.value} whole={photo.value.whole} />;
  return <ChoosePicture />;
}

function ChoosePicture(): JSX.Element {
  const { scan } = words();
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  useLayoutEffect(() => {
    if (location.hash === "#/scan/shared") takeSharedPicture();
    if (location.hash !== "#/scan") go("#/scan", { replace: true });
    if (job.isWorking) return;
    job.cancel();
    workAhead("rehearseScan", undefined);
  }, []);
  return (
    <Page title={scan.title}>
      <p class="lead">{scan.about}</p>
      <div class="actions">
        {hasCamera && (
          <FileButton look="primary" icon="camera" accept="image/*" capture="environment" onFile={takePicture}>
            {scan.camera}
          </FileButton>
        )}
        <FileButton look={hasCamera ? undefined : "primary"} accept="image/*" onFile={takePicture}>
          {scan.file}
        </FileButton>
      </div>
      <Working job={job} label={scan.reading} />
      <div role="status">{lastProblem() && <p class="lead problem">{lastProblem()}</p>}</div>
      {!hasCamera && <p class="aside">{scan.dropOrPaste}</p>}
      <p class="aside">{scan.privacy}</p>
    </Page>
  );
}
