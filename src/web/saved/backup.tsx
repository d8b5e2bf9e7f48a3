/** Saving everything to a file, and loading it on another device. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { localDateOf } from "../../core/index.ts";
import { Button, FileButton } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { download } from "../download.ts";
import { beginWait } from "../engine/overdue.ts";
import { words } from "../messages/index.ts";
import { stateOf } from "../play/reading.ts";
import { type BackupFault, readBackup, writeBackup } from "../storage/backup.ts";
import { COLLECTIONS, changeSettings, drafts, freshId, games, isPersistent, settings } from "../storage/index.ts";
import { upgrade } from "../storage/kind.ts";
import { type AppSettings, SETTINGS } from "../storage/kinds.ts";
import { type Merged, mergeRecords } from "../storage/merge.ts";
import { stateOfDraft } from "../typing/draft.ts";

type LoadOutcome = { fault: BackupFault } | { merged: Merged; settings?: AppSettings };

/** Only Safari says whether it shows a tab or the installed app. The two share no storage, so games go by the file. */
export const SAFARI = "standalone" in navigator ? (navigator.standalone ? "installed" : "tab") : undefined;

/** Shown by the list of games, to which a file that was dropped elsewhere leads. */
const outcome = signal<LoadOutcome | undefined>(undefined);

export async function loadBackup(file: Blob): Promise<void> {
  const records = await readBackup(file);
  if (typeof records === "string") {
    outcome.value = { fault: records };
    return;
  }
  const theirs = upgrade(SETTINGS, records["settings.main"]);
  const controller = new AbortController();
  const endWait = beginWait({ cancel: () => controller.abort() });
  const merged = await mergeRecords(COLLECTIONS, records, freshId, controller.signal).finally(endWait);
  outcome.value = { merged, ...(typeof theirs !== "string" && { settings: theirs }) };
}

function saveBackup(): void {
  const now = new Date();
  const puzzles = [...games.records.map(stateOf), ...drafts.records.map(stateOfDraft)];
  const name = `kandidat-${localDateOf(now)}.json`;
  download(name, "application/json", writeBackup(COLLECTIONS, puzzles, now));
}

export function BackupSection(): JSX.Element {
  const { backup } = words();
  return (
    <section class="column stack">
      <h2>{backup.title}</h2>
      <p>{backup.about}</p>
      <div class="actions">
        <Button onClick={saveBackup}>{backup.save}</Button>
        <FileButton onFile={loadBackup}>{backup.load}</FileButton>
      </div>
      <p class="aside">{isPersistent.value ? backup.persistent : backup.notPersistent}</p>
      {SAFARI && <p>{backup.safari[SAFARI]}</p>}
      {SAFARI && (
        <ol class="instructions">
          {backup.moving[SAFARI].map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      {outcome.value && <OutcomeDialog shown={outcome.value} />}
    </section>
  );
}

function OutcomeDialog({ shown }: { shown: LoadOutcome }): JSX.Element {
  const { backup } = words();
  const close = (): void => {
    outcome.value = undefined;
  };
  if ("fault" in shown) {
    return (
      <Dialog title={backup.notLoaded} onClose={close}>
        <p>{backup.faults[shown.fault]}</p>
      </Dialog>
    );
  }
  const { merged, settings: theirs } = shown;
  const playable = ({ game = 0, draft = 0 }: Merged["added"]): number => game + draft;
  return (
    <Dialog title={merged.cancelled ? backup.cancelled : backup.loaded} onClose={close}>
      <p>
        {backup.added(playable(merged.added))}
        {(["updated", "known", "deletedHere"] as const).map(
          (fate) => playable(merged[fate]) > 0 && ` ${backup[fate](playable(merged[fate]))}`,
        )}
      </p>
      {merged.cancelled && <p>{backup.loadTheRest}</p>}
      {(merged.added.lesson > 0 || merged.updated.lesson > 0) && <p>{backup.lessons}</p>}
      {merged.damaged > 0 && <p class="problem">{backup.damaged(merged.damaged)}</p>}
      {merged.newer > 0 && <p class="problem">{backup.newer(merged.newer)}</p>}
      {theirs && JSON.stringify(theirs) !== JSON.stringify(settings.value) && (
        <>
          <p>{backup.settingsKept}</p>
          <Button onClick={() => changeSettings(theirs)}>{backup.takeSettings}</Button>
        </>
      )}
    </Dialog>
  );
}
