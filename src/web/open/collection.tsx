/** A file or text of several puzzles, a hundred to a page. */

import { useSignal } from "@preact/signals";
import { get, set } from "idb-keyval";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { countFilled, toGrid } from "../../core/index.ts";
import type { Format } from "../../formats/internal.ts";
import { Button, Turning } from "../controls/buttons.tsx";
import { Page } from "../controls/frames.tsx";
import { Nothing } from "../controls/stand-ins.tsx";
import { Working } from "../controls/working.tsx";
import { useJob } from "../engine/job.ts";
import type { ReadPage, ReadPuzzle } from "../engine/tasks/read.ts";
import { keep, kept, useKeptSignal } from "../kept.ts";
import { language, words } from "../messages/index.ts";
import { go } from "../route.ts";
import { Card } from "../saved/card.tsx";
import { describeGame } from "../saved/saved.ts";
import { freshId, games } from "../storage/index.ts";
import { useOpenOrOffer } from "./choice.tsx";
import { FormatChoice, isFormat } from "./format-choice.tsx";

interface CollectionFile {
  id: string;
  data: string | File;
  from?: Format;
}

const LAST_COLLECTION = "kandidat.collection";
/** A larger file is not copied into the browser's storage, and must be chosen again after a reload. */
const MOST_STORED_BYTES = 16 * 2 ** 20;

const opened = new Map<string, CollectionFile>();

export function openCollection(data: string | File, from?: Format): void {
  const source = { id: freshId(), data, from };
  opened.set(source.id, source);
  if (new Blob([data]).size <= MOST_STORED_BYTES) withoutFailing(() => set(LAST_COLLECTION, source));
  go(`#/collection/${source.id}`);
}

export function CollectionScreen({ subject: id }: { subject: string }): JSX.Element {
  const { open, home } = words();
  const source = useSignal<CollectionFile | "gone" | undefined>(opened.get(id));
  useEffect(() => {
    if (source.value) return;
    withoutFailing(() => get<CollectionFile>(LAST_COLLECTION)).then(
      (last) => (source.value = last?.id === id ? last : "gone"),
    );
  }, []);
  return (
    <Page title={open.choose} back="#/open">
      {typeof source.value === "object" && <Pages source={source.value} />}
      {source.value === "gone" && <Nothing text={open.gone} href="#/open" label={home.paste} />}
    </Page>
  );
}

function Pages({ source }: { source: CollectionFile }): JSX.Element {
  const { open } = words();
  const wanted = useKeptSignal<number>("wanted", 0, Number.isInteger);
  const from = useKeptSignal("format", source.from, isFormat);
  const job = useJob("read", { data: source.data, from: from.value, wanted: wanted.value, lang: language.value });
  const { open: openPuzzle, dialog } = useOpenOrOffer({ back: location.hash });
  const page = job.output;
  useLayoutEffect(() => page && returnToPlace(page, wanted.value), [page]);

  if (!page) return <Working job={job} label={open.reading} bare />;
  const turn = (number: number): void => {
    keep("place", undefined);
    wanted.value = number;
    returnToPlace(page, number);
  };
  const choose = (puzzle: ReadPuzzle, number: number): void => {
    keep("place", [number, scrollY]);
    openPuzzle(puzzle);
  };
  const { start, length, hasMore } = page;
  const turning = (hasMore || start > 0) && (
    <Turning labels={open} isFirst={start === 0} isLast={!hasMore} onTurn={(by) => turn(start + by * length)}>
      <p>{open.range(start + 1, start + page.found.length, !hasMore)}</p>
    </Turning>
  );
  return (
    <>
      {turning && <Jump onJump={turn} />}
      {turning}
      <ul class="items">
        {page.found.map((found, index) =>
          "message" in found ? (
            <li key={index} class="problem">
              {open.atLine(found.line, found.message)}
            </li>
          ) : (
            <PuzzleItem
              key={index}
              puzzle={found}
              number={start + index}
              onClick={() => choose(found, start + index)}
            />
          ),
        )}
      </ul>
      {turning}
      {(from.value || page.found.some((one) => "message" in one)) && (
        <FormatChoice from={from.value} onChange={(format) => (from.value = format)} />
      )}
      {dialog}
    </>
  );
}

/** To where the player left the list, or else to the puzzle that was asked for by its number. */
function returnToPlace({ start, found }: ReadPage, wanted: number): void {
  const place = kept<[number: number, scrolled: number]>("place", Array.isArray);
  const number = place?.[0] ?? Math.min(wanted, start + found.length - 1);
  const item = document.getElementById(`puzzle-${number}`);
  item?.focus({ preventScroll: true });
  if (place) scrollTo(0, place[1]);
  else if (number === start) scrollTo(0, 0);
  else item?.scrollIntoView({ block: "center" });
}

function PuzzleItem({ puzzle, number, onClick }: { puzzle: ReadPuzzle; number: number; onClick(): void }): JSX.Element {
  const { open, typeIn } = words();
  const { state, name, isProper } = puzzle;
  const begun = games.records.find((game) => game.puzzle === state.puzzle && game.done > 0);
  const remarks = !isProper ? [open.improper] : begun ? describeGame(begun).details[0].slice(0, 1) : [];
  const details = [...(name ? [[name]] : []), [typeIn.givens(countFilled(toGrid(state.puzzle))), ...remarks]];
  return (
    <Card id={`puzzle-${number}`} state={state} title={open.puzzle(number + 1)} details={details} onClick={onClick} />
  );
}

function Jump({ onJump }: { onJump: (number: number) => void }): JSX.Element {
  const { open } = words();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onJump(Number(new FormData(event.currentTarget as HTMLFormElement).get("number")) - 1);
  };
  return (
    <form class="jump" onSubmit={submit}>
      <label for="puzzle-number">{open.number}</label>
      <input id="puzzle-number" name="number" type="number" inputMode="numeric" min={1} max={1e9} required />
      <Button>{open.jump}</Button>
    </form>
  );
}

/** IndexedDB can be blocked or full. The collection then lasts until the next reload. */
async function withoutFailing<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
