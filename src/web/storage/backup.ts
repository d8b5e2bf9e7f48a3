/** Everything that the app stores, as one file. docs/stored-data.md describes it. */

import * as v from "valibot";
import type { PuzzleState } from "../../core/index.ts";
import type { Collections } from "./collection.ts";
import { decode, withVersion } from "./kind.ts";
import { PREFIX } from "./safe-storage.ts";

const FORMAT = "kandidat-backup";
const VERSION = 1;
/** Several times what a browser lets a site store. */
const MOST_BYTES = 32 * 2 ** 20;
/** Stored beside the app's own records: the host's settings, and the games of an element on the same site. */
const LEFT_OUT = /^(site|element)\./;

const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  records: v.record(v.string(), v.unknown()),
});

export type Records = Record<string, unknown>;

/** Why a file cannot be loaded at all. */
export type BackupFault = "foreign" | "damaged" | "newer";

/** `puzzles` repeats the boards, so that other programs need not replay moves. */
export function writeBackup(collections: Collections, puzzles: readonly PuzzleState[], saved: Date): string {
  const records: Records = {};
  for (const { kind, all } of collections) {
    for (const [id, record] of all.peek()) records[`${kind.name}.${id}`] = withVersion(kind, record);
  }
  for (const [key, text] of unreadable(collections)) records[key in records ? `${key}-2` : key] = asRecord(text);
  return JSON.stringify({ format: FORMAT, version: VERSION, saved, puzzles, records });
}

/** What is stored, and is damaged or of a newer version. */
function unreadable(collections: Collections): [key: string, text: string][] {
  const [{ storage }] = collections;
  return storage.keys(PREFIX).flatMap((stored): [string, string][] => {
    const [key, text = ""] = [stored.slice(PREFIX.length), storage.read(stored)];
    if (LEFT_OUT.test(key)) return [];
    const kind = collections.find((one) => key.startsWith(`${one.kind.name}.`))?.kind;
    return kind && typeof decode(kind, text) !== "string" ? [] : [[key, text]];
  });
}

/** A newer app must find its records as it wrote them. Any other text stays a text, so that no character changes. */
function asRecord(text: string): unknown {
  try {
    const record = JSON.parse(text);
    return record.version && JSON.stringify(record) === text ? record : text;
  } catch {
    return text;
  }
}

export async function isBackup(file: Blob): Promise<boolean> {
  // A file that cannot be read is no backup. Whoever reads it next says so.
  const head = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  return head.includes(`"${FORMAT}"`);
}

export async function readBackup(file: Blob): Promise<Records | BackupFault> {
  try {
    if (file.size > MOST_BYTES) return "foreign";
    const contents = JSON.parse(await file.text());
    if (contents.format !== FORMAT) return "foreign";
    return contents.version > VERSION ? "newer" : v.parse(BACKUP, contents).records;
  } catch {
    return (await isBackup(file)) ? "damaged" : "foreign";
  }
}
