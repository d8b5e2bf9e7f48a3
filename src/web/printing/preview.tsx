import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../classes.ts";
import { Turning } from "../controls/buttons.tsx";
import { Working } from "../controls/working.tsx";
import { useJob, useLatest } from "../engine/job.ts";
import type { BookletOrder } from "../engine/tasks/booklet.ts";
import { words } from "../messages/index.ts";
import { addressOfSvg } from "./picture.ts";

/** Longer than the pause between two keys, since each change would otherwise start a worker. */
const PAUSE_MILLISECONDS = 350;

/** One page of the order, which stays in sight while the next is made. Without an order, the form is not complete. */
export function PagePreview({ order, showsCover }: { order?: BookletOrder; showsCover: boolean }): JSX.Element {
  const { print: text } = words();
  const job = useJob("preview");
  const latest = useLatest(job);
  const wanted = useSignal<number | undefined>(undefined);
  const show = (): unknown => order && job.start({ ...order, page: wanted.value });
  // The preview turns to the cover when its fields are opened, and back to the puzzles after that.
  useEffect(() => {
    wanted.value = showsCover ? 0 : undefined;
  }, [showsCover]);
  useEffect(() => {
    const timer = setTimeout(show, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      job.cancel();
    };
  }, [JSON.stringify(order), showsCover]);

  const preview = order ? latest : undefined;
  const page = preview && "svg" in preview ? preview : undefined;
  const turn = (by: number): void => {
    if (!page) return;
    wanted.value = Math.min(Math.max(Math.min(wanted.value ?? page.number, page.pages) + by, page.first), page.pages);
    show();
  };
  return (
    <section class="print-preview" aria-label={text.preview}>
      {page && (
        <>
          <img
            class={classes(!job.output && "stale")}
            src={addressOfSvg(page.svg)}
            alt={page.number ? text.pictureOf(page.number) : text.book.pictureOfCover}
          />
          <Turning
            labels={text}
            isFirst={page.number === page.first}
            isLast={page.number === page.pages}
            repeats
            onTurn={turn}
          >
            <p>{page.number ? text.pageOf(page.number, page.pages) : text.book.cover}</p>
          </Turning>
          {page.hasRepeats && <p class="aside">{text.repeats}</p>}
        </>
      )}
      {!order && <p class="aside">{text.incomplete}</p>}
      {preview && "message" in preview && <p class="problem">{preview.message}</p>}
      {(!page || job.state.value.status === "failed") && <Working job={job} bare />}
    </section>
  );
}
