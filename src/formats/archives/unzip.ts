import { Unzip, UnzipInflate } from "fflate";
import { LARGE_ARCHIVE, LIMITS } from "../limits.ts";
import { joined } from "../lists.ts";
import { ReadFault } from "../reading.ts";

export type Parts = Record<string, Uint8Array>;

/** Deflate shrinks by at most 1,032 to 1, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;

/** The wanted files of an archive. Their sizes are counted as they come, since the stated ones may be false. */
export function unzip(archive: Uint8Array, isWanted: (name: string) => boolean): Parts {
  const parts: Parts = {};
  let [size, unfinished] = [0, 0];
  const stream = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      if (!isLast) return;
      parts[file.name] = joined(chunks);
      unfinished--;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length && size <= LIMITS.unpackedArchive; at += STEP_BYTES) {
      stream.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    }
  } catch {
    throw damagedArchive();
  }
  if (size > LIMITS.unpackedArchive) throw new ReadFault(LARGE_ARCHIVE);
  if (unfinished > 0) throw damagedArchive();
  return parts;
}

export function damagedArchive(): ReadFault {
  return new ReadFault({
    en: "This workbook or ZIP archive is damaged or cut short. Please save or copy it again.",
    de: "Diese Arbeitsmappe oder dieses ZIP-Archiv ist beschädigt oder unvollständig. Bitte speichern oder kopieren Sie die Datei noch einmal.",
  });
}
