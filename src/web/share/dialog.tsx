import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LinkNotes } from "../../formats/internal.ts";
import { Button } from "../controls/buttons.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Choice, Select } from "../controls/fields.tsx";
import { Overdue } from "../controls/overdue.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import { language, words } from "../messages/index.ts";
import type { Game } from "../play/game.ts";
import { puzzleOf, stateOf, visibleNotesOf } from "../play/reading.ts";
import { SaveBoard } from "../printing/save-board.tsx";
import { baseAddress, isLocal } from "../route.ts";
import { QrCode } from "./qr-code.tsx";

export function ShareDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const { share } = words();
  const extent = useSignal<"puzzle" | "position">("puzzle");
  const to = useSignal<keyof typeof share.formats>("link");
  const outcome = useSignal<{ text: string; message: string } | undefined>(undefined);
  const field = useRef<HTMLTextAreaElement>(null);
  const notes = extent.value === "position" ? visibleNotesOf(game) : undefined;
  const state = notes ? stateOf(game) : puzzleOf(game);
  const job = useJob("write", {
    state,
    notes,
    to: to.value,
    base: baseAddress(),
    lang: language.value,
  });
  const text = job.output?.text ?? "";
  const losses = [job.output?.message, to.value !== "link" && notes && needsOwnLink(notes) && share.onlyInLink];

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, message: share.copied };
    } catch {
      field.current?.select();
      outcome.value = { text, message: share.copyByHand };
    }
  };
  // Closing the system's sheet rejects, and needs no remark.
  const send = (): unknown => navigator.share(to.value === "link" ? { url: text } : { text }).catch(() => {});

  return (
    <Dialog title={share.title} onClose={onClose}>
      <Choice
        label={share.what}
        options={["puzzle", "position"]}
        nameOf={(option) => share.extents[option]}
        value={extent.value}
        onChange={(option) => (extent.value = option)}
      />
      <Select
        label={share.as}
        options={Object.keys(share.formats) as (keyof typeof share.formats)[]}
        nameOf={(format) => share.formats[format]}
        value={to.value}
        onChange={(format) => (to.value = format)}
      />
      <textarea
        ref={field}
        aria-label={share.text}
        rows={to.value === "link" ? 2 : 4}
        readOnly
        wrap={text.includes("\n") ? "off" : "soft"}
        value={text}
      />
      <div class="actions">
        <Button look="primary" disabled={!text} onClick={copy}>
          {share.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="share" disabled={!text} onClick={send}>
            {share.send}
          </Button>
        )}
      </div>
      {job.state.value.status === "failed" && <Working job={job} />}
      <Overdue />
      <p role="status" class="aside">
        {outcome.value?.text === text ? outcome.value.message : losses.filter(Boolean).join(" ")}
      </p>
      {job.output?.code && <QrCode rows={job.output.code} label={share.code} />}
      {job.output?.code && <p class="aside">{isLocal() ? share.localOnly : share.aboutCode}</p>}
      <SaveBoard state={state} />
    </Dialog>
  );
}

/** Other formats have one set of notes a cell, and no colours. */
function needsOwnLink({ corner, centre, colours, noteColours }: LinkNotes): boolean {
  return corner.some((notes, cell) => (notes && centre[cell]) || colours[cell] || noteColours[cell]);
}
