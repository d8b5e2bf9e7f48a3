import { signal } from "@preact/signals";
import { decode, encode, type RecordKind } from "./kind.ts";
import { PREFIX, type SafeStorage } from "./safe-storage.ts";

/**
 * The records of one kind, each under a key of its own, so that tabs with different games never write to the same
 * key. A change starts from what is stored now, so that tabs with the same game build on each other's moves.
 */
export class Collection<T extends object> {
  readonly all = signal<ReadonlyMap<string, T>>(new Map());
  /** Records that live only in this tab, because they could not be stored. */
  private readonly unsaved = new Set<string>();
  readonly storage: SafeStorage;
  readonly kind: RecordKind<T>;
  private readonly prefix: string;

  constructor(storage: SafeStorage, kind: RecordKind<T>) {
    this.storage = storage;
    this.kind = kind;
    this.prefix = `${PREFIX}${kind.name}.`;
    const ids = storage.keys(this.prefix).map((key) => key.slice(this.prefix.length));
    const loaded = ids.map((id): [string, T | undefined] => [id, this.load(id)]);
    this.all.value = new Map(loaded.filter((entry): entry is [string, T] => entry[1] !== undefined));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  get records(): T[] {
    return [...this.all.value.values()];
  }

  get(id: string): T | undefined {
    return this.all.value.get(id);
  }

  /** Also by a record that this version cannot read. */
  isTaken(id: string): boolean {
    return this.all.peek().has(id) || this.storage.read(this.prefix + id) !== undefined;
  }

  /** `fresh` stands in for a record that does not exist yet. */
  update(id: string, change: (record: T) => T, fresh?: T): void {
    const current = (this.unsaved.has(id) ? undefined : this.load(id)) ?? this.all.peek().get(id) ?? fresh;
    if (current) this.put(id, change(current));
  }

  put(id: string, record: T): void {
    this.show(id, record);
    this.unsaved.add(id);
    this.saveUnsaved();
  }

  remove(id: string): void {
    if (this.mayWrite(id)) this.storage.remove(this.prefix + id);
    this.unsaved.delete(id);
    this.show(id, undefined);
  }

  saveUnsaved(): void {
    for (const id of this.unsaved) {
      const text = encode(this.kind, this.all.peek().get(id) as T);
      if (this.mayWrite(id) && this.storage.write(this.prefix + id, text)) this.unsaved.delete(id);
    }
  }

  /** Takes over what another tab did to a key. No key means that any may have changed. */
  notice(key: string | null): void {
    if (key === null) {
      const known = [...this.all.peek().keys()].map((id) => this.prefix + id);
      for (const each of new Set([...known, ...this.storage.keys(this.prefix)])) this.notice(each);
    }
    if (!key?.startsWith(this.prefix)) return;
    const id = key.slice(this.prefix.length);
    if (this.unsaved.has(id)) return;
    const wasRemoved = this.storage.read(key) === undefined;
    const record = this.load(id);
    if (record || wasRemoved) this.show(id, record);
  }

  /** Never over a record that this version cannot read. */
  private mayWrite(id: string): boolean {
    return this.load(id) !== undefined || this.storage.read(this.prefix + id) === undefined;
  }

  private load(id: string): T | undefined {
    const text = this.storage.read(this.prefix + id);
    if (text === undefined) return undefined;
    const record = decode(this.kind, text);
    if (record === "damaged") this.storage.setAside(this.prefix + id, text);
    if (record === "newer") this.storage.report("newer");
    return typeof record === "string" ? undefined : record;
  }

  private show(id: string, record: T | undefined): void {
    const all = new Map(this.all.peek());
    if (record) all.set(id, record);
    else all.delete(id);
    this.all.value = all;
  }
}

// biome-ignore lint/suspicious/noExplicitAny: each collection has records of another type.
export type Collections = readonly Collection<any>[];
