import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Format } from "../../formats/internal.ts";
import { Button, FileButton } from "../controls/buttons.tsx";
import { Input } from "../controls/fields.tsx";
import { Page } from "../controls/frames.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import { language, words } from "../messages/index.ts";
import { go } from "../route.ts";
import { loadBackup } from "../saved/backup.tsx";
import { isPicture, takePicture } from "../scan/photo.ts";
import { isBackup } from "../storage/backup.ts";
import { useOpenOrOffer } from "./choice.tsx";
import { openCollection } from "./collection.tsx";
import { FormatChoice } from "./format-choice.tsx";
import { arrived, usePasteAndDrop } from "./paste.ts";

export function Open(): JSX.Element {
  const { open, home } = words();
  const text = useSignal("");
  const from = useSignal<Format | undefined>(undefined);
  const lastRead = useRef<string | File>("");
  const job = useJob("read");
  const { open: openPuzzle, dialog } = useOpenOrOffer();
  const found = job.output?.found[0];

  const read = async (data: string | File): Promise<void> => {
    if (isPicture(data)) return takePicture(data);
    if (await isBackup(new Blob([data]))) {
      go("#/games");
      return loadBackup(new Blob([data]));
    }
    lastRead.current = data;
    job.start({ data, lang: language.value, from: from.value }, ({ found: [first, second] }) => {
      if (second) openCollection(data, from.value);
      else if (first && "state" in first) openPuzzle(first);
    });
  };
  usePasteAndDrop();
  useEffect(() => {
    const data = arrived.value;
    if (data === undefined) return;
    arrived.value = undefined;
    if (typeof data === "string") text.value = data;
    read(data);
  }, [arrived.value]);

  const problem = found && "message" in found ? found.message : undefined;
  return (
    <Page title={home.paste}>
      <Input
        label={open.label}
        about={open.about}
        rows={9}
        value={text.value}
        onInput={(typed) => (text.value = typed)}
      />
      <div class="actions">
        <Button look="primary" onClick={() => read(text.value)}>
          {open.open}
        </Button>
        <FileButton onFile={read}>{open.file}</FileButton>
      </div>
      <Working job={job} label={open.reading} />
      <div role="status">{problem && <p class="lead problem">{problem}</p>}</div>
      {(from.value || problem) && (
        <FormatChoice
          from={from.value}
          onChange={(format) => {
            from.value = format;
            read(lastRead.current);
          }}
        />
      )}
      {dialog}
    </Page>
  );
}
