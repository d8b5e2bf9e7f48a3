/** What keeps time and memory bounded. The number of lines and of puzzles in a text has no limit. */
export const LIMITS = {
  /** Bytes of one line, and characters of one JSON, XML or HTML document or program literal. */
  document: 16 * 1024 * 1024,
  /** Characters of a line that is no such document: a grid with its notes, a row, a link. */
  record: 64 * 1024,
  /** Brackets or elements inside each other. */
  nesting: 100,
  /** Characters that a compressed link may unpack to. */
  unpackedLink: 1024 * 1024,
} as const;
