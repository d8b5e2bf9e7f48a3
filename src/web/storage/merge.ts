/** Takes in the records of a backup file, so that nothing is lost and nothing is there twice. */

import type { Records } from "./backup.ts";
import type { Collections } from "./collection.ts";
import { decode } from "./kind.ts";
import { PREFIX, type SafeStorage } from "./safe-storage.ts";

/** An id becomes part of an address. */
const RECORD_KEY = /^([a-z-]+)\.([\w-]{1,64})$/;
const DELETED = /^deleted-/;
/** Hundreds of games take a phone seconds, so the page gets turns. Not more often, since each draws the list of games anew. */
const MILLISECONDS_AT_A_TIME = 400;

type Fate = "added" | "updated" | "known" | "deletedHere";

/** What became of a file's records. Each fate is counted by the name of the record's kind. */
export type Merged = Record<Fate, Record<string, number>> & { damaged: number; newer: number; cancelled?: true };

type AnyCollection = Collections[number];

/** What is taken in before it is cancelled stays. */
export async function mergeRecords(
  collections: Collections,
  records: Records,
  freshId: () => string,
  signal?: AbortSignal,
): Promise<Merged> {
  const merged: Merged = { added: {}, updated: {}, known: {}, deletedHere: {}, damaged: 0, newer: 0 };
  const [{ storage }] = collections;
  const before = new Set(collections.flatMap(({ all }) => [...all.peek().keys()]));
  let lastTurn = performance.now();
  for (const [key, stored] of Object.entries(records)) {
    if (performance.now() - lastTurn > MILLISECONDS_AT_A_TIME) {
      await new Promise((resume) => setTimeout(resume));
      lastTurn = performance.now();
    }
    if (signal?.aborted) return { ...merged, cancelled: true };
    const [, name, id] = RECORD_KEY.exec(key) ?? [];
    const text = typeof stored === "string" ? stored : JSON.stringify(stored);
    const collection = collections.find(({ kind }) => kind.name === name);
    const record = collection ? decode(collection.kind, text) : name ? "newer" : "damaged";
    if (record === "damaged") storage.copyAside(key.replace(/^aside\.(.*)\.\d+$/, "$1"), text);
    if (record === "newer") keepNewer(storage, `${PREFIX}${name}.`, id, text, freshId);
    if (!collection || typeof record === "string") {
      merged[record as "damaged" | "newer"]++;
      continue;
    }
    // A kind and its deleted ones are one stock. The file's own records are not compared, so an empty device gets all.
    const copies = collections
      .filter(({ kind }) => kind.name.replace(DELETED, "") === name.replace(DELETED, ""))
      .flatMap((place) => [...place.all.peek()].map(([at, copy]) => ({ place, id: at, record: copy })))
      .filter((copy) => before.has(copy.id) || copy.id === id);
    const counts = merged[takeIn({ place: collection, id, record }, copies, freshId)];
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return merged;
}

interface Copy {
  place: AnyCollection;
  id: string;
  record: object;
}

function takeIn(arriving: Copy, copies: readonly Copy[], freshId: () => string): Fate {
  const holds = (one: Copy, other: Copy): boolean =>
    one.place.kind.holds(one.record, other.record, one.id === other.id);
  const isDeleted = ({ place }: Copy): boolean => DELETED.test(place.kind.name);
  const put = ({ place, id, record }: Copy): void => place.put(place.isTaken(id) ? freshId() : id, record);

  const later = copies.find((copy) => holds(copy, arriving));
  if (later) return isDeleted(later) && !isDeleted(arriving) ? "deletedHere" : "known";
  const earlier = copies.find((copy) => holds(arriving, copy));
  if (!earlier) {
    put(arriving);
    return "added";
  }
  // A file never deletes a game, but one that was played on elsewhere comes back.
  if (isDeleted(earlier) && !isDeleted(arriving)) {
    earlier.place.remove(earlier.id);
    put(arriving);
  } else earlier.place.put(earlier.id, arriving.record);
  return "updated";
}

/** It waits in the storage for the app that can read it. */
function keepNewer(storage: SafeStorage, prefix: string, id: string, text: string, freshId: () => string): void {
  if (storage.keys(prefix).some((key) => storage.read(key) === text)) return;
  storage.write(prefix + (storage.read(prefix + id) === undefined ? id : freshId()), text);
}
