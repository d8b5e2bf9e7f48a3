import * as v from "valibot";

/** One sort of stored record. docs/stored-data.md describes each. */
export interface RecordKind<T> {
  /** Records lie under the key `kandidat.<name>.<id>`. */
  name: string;
  /** The n-th turns version n into version n + 1, so the current version is one more than their number. */
  upgrades: readonly ((older: StoredFields) => StoredFields)[];
  schema: v.GenericSchema<unknown, T>;
  /** Whether the first record has all that the second has, so that of the two only the first need be kept. */
  holds(one: T, other: T, hasSameId: boolean): boolean;
}

export type StoredFields = Record<string, unknown>;

type Unusable = "damaged" | "newer";

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function withVersion<T>(kind: RecordKind<T>, record: T): T & { version: number } {
  return { version: kind.upgrades.length + 1, ...record };
}

/** A record of any version, in today's layout. */
export function upgrade<T>(kind: RecordKind<T>, stored: unknown): T | Unusable {
  try {
    const { version, ...fields } = v.parse(VERSIONED, stored);
    if (version > kind.upgrades.length + 1) return "newer";
    const current = kind.upgrades.slice(version - 1).reduce((older, step) => step(older), fields);
    return v.parse(kind.schema, current);
  } catch {
    return "damaged";
  }
}

export function encode<T>(kind: RecordKind<T>, record: T): string {
  return JSON.stringify(withVersion(kind, record));
}

export function decode<T>(kind: RecordKind<T>, text: string): T | Unusable {
  try {
    return upgrade(kind, JSON.parse(text));
  } catch {
    return "damaged";
  }
}
