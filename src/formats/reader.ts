/** Bytes in, puzzles out. The first bytes say what kind of file it is; `text/reader.ts` reads what is text. */

import { Decoding } from "./bytes/encoding.ts";
import { HEAD_BYTES, isZip, whyNoText } from "./bytes/signature.ts";
import { LARGE_ARCHIVE, LIMITS } from "./limits.ts";
import { joined } from "./lists.ts";
import { type Piece, type ReaderOptions, TextReader } from "./text/reader.ts";

/**
 * Reads one input of any size in flat memory. The results do not depend on how the bytes are cut into chunks,
 * though a run of `PlainLines` is cut where they are. Chunks are not kept, and each `bytes` owns its buffer.
 */
export class Reader {
  private readonly text: TextReader;
  private decoding?: Decoding;
  /** The head until it is long enough to judge, and the whole of an archive. */
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  private isArchive = false;

  constructor(options?: ReaderOptions) {
    this.text = new TextReader(options, (bytes) => (this.decoding as Decoding).line(bytes));
  }

  /** Whether further chunks would be ignored: after `end`, a picture, or past a limit. The reason was given. */
  get done(): boolean {
    return this.text.done;
  }

  push(chunk: Uint8Array): Piece[] {
    if (this.done) return [];
    if (this.decoding) return this.text.push(this.decoding.chunk(chunk));
    this.heldBytes += chunk.length;
    if (!this.isArchive && this.heldBytes >= HEAD_BYTES) {
      const head = this.held.length === 0 ? chunk : joined([...this.held, chunk]);
      this.isArchive = isZip(head);
      if (!this.isArchive) return this.start(head);
    }
    if (this.heldBytes > LIMITS.archive) return this.text.endWith([{ line: 1, messages: LARGE_ARCHIVE }]);
    this.held.push(joined([chunk]));
    return [];
  }

  /** What was still waiting for its end. An input without any puzzle gives one `Unreadable`. */
  async end(): Promise<Piece[]> {
    if (this.done || !this.isArchive) return this.endAtOnce();
    const { readArchive } = await import("./archives/archive.ts");
    return this.text.endWith(await readArchive(joined(this.held), this.text.from));
  }

  /** As `end`, but an archive is refused, since what unpacks it is loaded on demand. */
  endAtOnce(): Piece[] {
    const first = this.done || this.decoding ? [] : this.start(joined(this.held));
    return [...first, ...this.text.end()];
  }

  private start(head: Uint8Array): Piece[] {
    const messages = whyNoText(head);
    if (messages) return this.text.endWith([{ line: 1, messages }]);
    this.decoding = new Decoding(head);
    return this.push(head);
  }
}
