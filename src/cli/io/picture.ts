/** Pictures as input. */

import type { Unreadable } from "../../core/input.ts";
import type { Language } from "../../core/language.ts";
import { startsLikePicture } from "../../scan/decode/signature.ts";
import type { Scan, ScanOptions } from "../../scan/index.ts";
import { MOST_BYTES } from "../../scan/problems.ts";
import type { Session } from "../session.ts";
import type { Cutter } from "./input.ts";
import type { Progress } from "./progress.ts";

/** A picture has no lines, so its place in messages is its file alone. */
type Scanned = (Scan & { format: "picture"; line: 0 }) | Unreadable;

export interface PictureOptions extends ScanOptions {
  /** Whether every grid of the picture is read. */
  all?: boolean;
  lang: Language;
  /** Says that the picture is being read, since a large photo takes a second or two. */
  progress?: Progress;
}

/** Gathers one picture, and reads it at its end. */
export class PictureCutter implements Cutter {
  private readonly options: PictureOptions;
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  constructor(options: PictureOptions) {
    this.options = options;
  }

  get done(): boolean {
    return this.size > MOST_BYTES;
  }

  push(chunk: Uint8Array): never[] {
    this.chunks.push(new Uint8Array(chunk));
    this.size += chunk.length;
    return [];
  }

  async end(): Promise<Scanned[]> {
    const { all, lang, corners, progress } = this.options;
    progress?.showAtOnce({ en: "Reading the picture", de: "Das Bild wird gelesen" }[lang]);
    const { scan, scanAll } = await import("../scanner.ts");
    const file = Buffer.concat(this.chunks);
    const results = all ? await scanAll(file, { lang }) : [await scan(file, { lang, corners })];
    progress?.clear();
    return results.map((result) =>
      result.status === "scanned" ? { ...result, format: "picture", line: 0 } : { ...result, line: 0 },
    );
  }
}

/** Hands a source to `text`, unless it starts like a picture. What is doubtful in a picture is said at once. */
export function textOrPicture(text: Cutter, source: string, session: Session): Cutter {
  const { lang } = session.display;
  const picture = new PictureCutter({ lang, progress: session.progress });
  let chosen: Cutter | undefined;
  return {
    get done() {
      return chosen?.done ?? false;
    },
    push(chunk) {
      chosen ??= startsLikePicture(chunk) ? picture : text;
      return chosen.push(chunk);
    },
    async end() {
      if (chosen !== picture) return text.end();
      const [result] = await picture.end();
      const { remarksOn } = await import("../views/scan.ts");
      const remarks = result.status === "scanned" ? remarksOn(result, lang) : [];
      for (const remark of remarks) session.say(source ? `${source}: ${remark}` : remark);
      return [result];
    },
  };
}
