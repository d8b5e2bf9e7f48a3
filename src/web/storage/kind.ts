/** One sort of stored record. docs/web.md describes each. */
export interface Kind<T> {
  /** Records lie under the key `kandidat.<name>.<id>`. */
  name: string;
  /** The n-th turns version n into version n + 1, so the current version is one more than their number. */
  upgrades: readonly ((older: Fields) => Fields)[];
  isValid(fields: Fields): fields is Fields & T;
}

export type Fields = Record<string, unknown>;

export function encode<T>(kind: Kind<T>, record: T): string {
  return JSON.stringify({ version: kind.upgrades.length + 1, ...record });
}

export function decode<T>(kind: Kind<T>, text: string): T | "damaged" | "newer" {
  try {
    const { version, ...stored } = JSON.parse(text);
    if (!isWhole(version, 1)) return "damaged";
    if (version > kind.upgrades.length + 1) return "newer";
    const fields: Fields = kind.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), stored);
    return kind.isValid(fields) ? fields : "damaged";
  } catch {
    return "damaged";
  }
}

export function isWhole(value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Milliseconds since 1970 that `Date` can show. */
export function isTime(value: unknown): value is number {
  return isWhole(value, 0, 8.64e15);
}

export function isGridText(value: unknown): value is string {
  return typeof value === "string" && /^[1-9.]{81}$/.test(value);
}
