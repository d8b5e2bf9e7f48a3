import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/buttons.tsx";
import { Choice, Input } from "../controls/fields.tsx";
import { Page } from "../controls/frames.tsx";
import { Missing } from "../controls/stand-ins.tsx";
import { Working } from "../controls/working.tsx";
import { download } from "../download.ts";
import { useJob } from "../engine/job.ts";
import type { BookletResult } from "../engine/tasks/booklet.ts";
import { useKeptSignal } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { useLevel } from "../play/level.ts";
import { puzzleOf } from "../play/reading.ts";
import { baseAddress, isLocal } from "../route.ts";
import { freshId, games, settings } from "../storage/index.ts";
import { BookFields, MainFields, MoreFields } from "./fields.tsx";
import { type Answers, areAnswers, type Form, formOf, isComplete, KINDS, orderOf, type PrintKind } from "./form.ts";
import { PagePreview } from "./preview.tsx";

/** A booklet, a book or a worksheet or, with a game as its subject, that game's puzzle or its steps. */
export function Print({ subject: id }: { subject: string }): JSX.Element {
  const { print: text, home, menu } = words();
  const game = games.get(id);
  const { puzzle, level } = game ?? {};
  const isRated = useLevel(id, game);
  // A page of puzzles shows givens alone, which do not make a Sukaku.
  const kinds: readonly PrintKind[] = game?.sukaku ? ["steps"] : KINDS[id ? "game" : "fresh"];
  const answers = useKeptSignal<Answers>(
    "form",
    { kind: kinds[0], title: "", seed: freshId(), changes: {} },
    areAnswers,
  );
  const showsMore = useKeptSignal<boolean>("more", false, Boolean);
  const showsCover = useSignal(false);

  const { kind, title, changes } = answers.value;
  const form = formOf(answers.value, {
    isAmerican: /-(US|CA|MX)$/.test(navigator.language),
    largePrint: settings.value.largePrint,
    address: isLocal() ? "" : baseAddress(),
    level,
  });
  const order = orderOf(answers.value, form, language.value, game && JSON.stringify(puzzleOf(game)));
  const job = useJob("booklet");
  // What was made, or is being made, answers an earlier form.
  useLayoutEffect(job.cancel, [JSON.stringify(order)]);
  // On a phone, what becomes of the press would lie below the fold.
  const outcome = useRef<HTMLDivElement>(null);
  const { status } = job.state.value;
  useLayoutEffect(() => {
    if (status !== "idle") outcome.current?.scrollIntoView({ block: "nearest" });
  }, [status]);
  if (id && !puzzle) return <Missing />;
  // The level decides the method of printed steps.
  if (!isRated)
    return (
      <Page title={menu.print} back={`#/play/${id}`}>
        {words().common.loading}
      </Page>
    );

  const answer = (change: Partial<Answers>): void => {
    answers.value = { ...answers.value, ...change };
  };
  const set = (change: Partial<Form>): void =>
    answer({ changes: { ...changes, [kind]: { ...changes[kind], ...change } } });
  const saveAs = (part: string, bytes: Uint8Array<ArrayBuffer>): void => {
    const name = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "Sudoku";
    download(`${`${name} ${part}`.trim()}.pdf`, "application/pdf", bytes);
  };
  const save = (result: BookletResult): void => {
    if ("bytes" in result) saveAs(order.options.solutionsOnly ? text.labels.solutions : "", result.bytes);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (job.output) save(job.output);
    else if (!job.isWorking) job.start(order, save);
  };

  const result = job.output;
  const made = result && "bytes" in result ? result : undefined;
  const wrap = made?.wrap;
  const isFresh = "seed" in order.content;
  return (
    <Page title={puzzle ? menu.print : home.print} back={puzzle ? `#/play/${id}` : undefined} wide>
      <div class="column printing">
        {/* A wrong field cannot be pointed at while it is folded away. */}
        <form
          class="column"
          onSubmit={submit}
          onInvalidCapture={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
        >
          <Choice
            label={text.kind}
            options={kinds}
            nameOf={(one) => text.kinds[one]}
            value={kind}
            onChange={(one) => answer({ kind: one })}
          />
          <p class="aside">{text.about[kind]}</p>
          <Input
            label={text.heading}
            placeholder="Sudoku"
            value={title}
            onInput={(typed) => answer({ title: typed })}
          />
          <MainFields kind={kind} form={form} set={set} />
          {kind === "book" && (
            <details open={showsCover.value} onToggle={({ currentTarget }) => (showsCover.value = currentTarget.open)}>
              <summary>{text.book.heading}</summary>
              <BookFields kind={kind} form={form} set={set} />
            </details>
          )}
          {kind !== "steps" && (
            <details open={showsMore.value} onToggle={({ currentTarget }) => (showsMore.value = currentTarget.open)}>
              <summary>{text.more}</summary>
              <MoreFields kind={kind} form={form} set={set} />
            </details>
          )}
          <div class="actions">
            <Button look="primary">{text.make}</Button>
            {isFresh && <Button onClick={() => answer({ seed: freshId() })}>{text.others}</Button>}
          </div>
          <div ref={outcome} class="outcome">
            <Working job={job} label={text.making} />
            <div role="status">
              {result && "message" in result && <p class="problem">{result.message}</p>}
              {made && <p>{text.ready(made.pages)}</p>}
              {made?.remarks?.map((remark) => (
                <p key={remark}>{remark}</p>
              ))}
              {made && isFresh && <p class="aside">{text.samePuzzles}</p>}
            </div>
            {wrap && (
              <Button look="primary" onClick={() => saveAs(text.book.cover, wrap)}>
                {text.book.saveCover}
              </Button>
            )}
          </div>
        </form>
        <PagePreview
          key={kind}
          order={isComplete(order) ? order : undefined}
          showsCover={kind === "book" && showsCover.value}
        />
      </div>
    </Page>
  );
}
