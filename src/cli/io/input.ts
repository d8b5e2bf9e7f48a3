import type { Unreadable } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import type { PlainLines } from "../../formats/internal.ts";
import { itemsOf, LOADS, type Load } from "../streaming/load.ts";
import type { Supply } from "../streaming/stream.ts";
import { cannotRead, openSources, type Source } from "./sources.ts";

/** Cuts bytes into items; the `Reader` of puzzles is one. */
export interface Cutter {
  readonly done: boolean;
  push(chunk: Uint8Array): object[];
  end(): object[] | Promise<object[]>;
}

/** All of a command's input as loads, numbered through. */
export class Input implements Supply {
  private readonly sources: Source[];
  private readonly createCutter: (source: string) => Cutter;
  private readonly lang: Language;
  private readonly totalBytes: number;
  private bytesRead = 0;
  private itemsRead = 0;

  constructor(inputs: readonly string[], createCutter: (source: string) => Cutter, lang: Language) {
    this.sources = openSources(inputs);
    this.createCutter = createCutter;
    this.lang = lang;
    this.totalBytes = this.sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  }

  /** How many items there will be, judged by those so far. Unknown for a pipe. */
  expectedEnd(): number | undefined {
    return (this.itemsRead * this.totalBytes) / this.bytesRead || undefined;
  }

  async *loads(skip = 0, replays = false): AsyncGenerator<Load> {
    for (const source of this.sources) {
      for await (const pieces of this.piecesOf(source)) {
        for (const load of this.toLoads(source.name, pieces)) {
          const size = LOADS.size(load);
          const skipped = Math.max(0, Math.min(size, skip - load.index));
          if (replays && skipped > 0) yield LOADS.slice(load, 0, skipped);
          if (skipped < size) yield skipped === 0 ? load : LOADS.slice(load, skipped, size);
        }
      }
    }
  }

  /** One by one, each with the name of its file. */
  async *items<Item>(): AsyncGenerator<[Item | Unreadable, source: string]> {
    for await (const load of this.loads()) for (const item of itemsOf(load)) yield [item as Item, load.source];
  }

  private async *piecesOf(source: Source): AsyncGenerator<object[]> {
    const cutter = this.createCutter(source.name);
    try {
      for await (const chunk of source.chunks()) {
        this.bytesRead += chunk.length;
        yield cutter.push(chunk);
        if (cutter.done) break;
      }
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      yield [{ status: "unreadable", line: 0, message: cannotRead(error)[this.lang] } satisfies Unreadable];
      return;
    }
    yield cutter.end();
  }

  private toLoads(source: string, pieces: object[]): Load[] {
    const loads: Load[] = [];
    for (const piece of pieces) {
      const last = loads.at(-1);
      if (!("bytes" in piece) && last && "items" in last) {
        last.items.push(piece);
        this.itemsRead++;
        continue;
      }
      const place = { index: this.itemsRead, source };
      const load = "bytes" in piece ? { ...place, lines: piece as PlainLines } : { ...place, items: [piece] };
      loads.push(load);
      this.itemsRead += LOADS.size(load);
    }
    return loads;
  }
}
