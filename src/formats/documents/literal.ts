/** JSON documents, JSON Lines and the literals of programs. */

import { readFpuzzles } from "../links/fpuzzles.ts";
import { readCoachState } from "../links/sudokucoach.ts";
import { ReadFault, type ReadOutcome, type TextLine } from "../reading.ts";
import { BACKUP_START, readBackup } from "../saves/backup.ts";
import { readGnomeSave } from "../saves/gnome.ts";
import { readLibreSudoku } from "../saves/libresudoku.ts";
import { BracketParser, parsedJson } from "./brackets.ts";
import type { DocumentReader } from "./document.ts";
import { inFormat } from "./embedded.ts";
import { readValue } from "./values.ts";

/** A bracket that data follows, and that is no index as in `board[9][9]`. */
const FIRST_BRACKET = /(?:(?<![\w\]])\[|\{|\((?= *\(|\s*$))(?=\s*(?:$|[[{("'“‘\d]|-1|null|None|\/[/*]|#|\w+: ))/;
/** What may stand before a literal that goes on in the next line. */
const ASSIGNMENT = /(?:^|[=:(,!\]]|\breturn|\barray)$/;
const LONGEST_PREFIX = 200;

export class LiteralDocument implements DocumentReader {
  readonly line: number;
  private readonly parser = new BracketParser();
  private readonly parts: string[] = [];
  private readonly prefix: string;

  private constructor(line: number, prefix: string) {
    this.line = line;
    this.prefix = prefix;
  }

  /** The document that starts in this line, and where. */
  static startingIn({ number, text }: TextLine): [LiteralDocument, number] | undefined {
    const start = text.slice(0, LONGEST_PREFIX + 20).search(FIRST_BRACKET);
    if (start < 0 || start > LONGEST_PREFIX) return undefined;
    const prefix = text.slice(0, start).trim();
    if (!ASSIGNMENT.test(prefix) || /^(?:#|\/\/)|[\d.]{30}|\|/.test(prefix)) return undefined;
    return [new LiteralDocument(number, prefix), start];
  }

  /** In JSON Lines, a line that was cut short must not swallow the next. */
  isBrokenBy(text: string): boolean {
    const isJsonLine = (line: string) => line.startsWith('{"');
    if (/^[\d.]{81}/.test(text)) return true;
    return this.parts.length === 1 && isJsonLine(this.parts[0]) && isJsonLine(text) && !/\[\s*$/.test(this.parts[0]);
  }

  push(line: TextLine): string | undefined {
    const rest = this.parser.push(line);
    this.parts.push(rest ? line.text.slice(0, -rest.length) : line.text);
    return rest;
  }

  read(): ReadOutcome[] {
    const { parts, parser } = this;
    // A backup's moves may be more than the limit of values, but they are not looked at.
    if (parser.fault && !BACKUP_START.test(parts.slice(0, 2).join(""))) throw parser.fault;
    const json = this.prefix === "" ? parsedJson(parts.join("\n")) : undefined;
    const saved = readSave(json, this.line);
    if (saved) return saved;
    if (parser.fault || !parser.root) throw parser.fault ?? new ReadFault(NEVER_CLOSED);
    const outcomes = inFormat(json === undefined ? "literal" : "json", readValue(parser.root));
    const isData = json !== undefined && (parts.length > 1 || parts[0].startsWith("{"));
    const isNumbers = parts.length > 8 && !/[a-z]/i.test(parts.slice(0, 9).join(""));
    if (outcomes.length === 0 && (isData || isNumbers)) throw new ReadFault(NO_GRID);
    return outcomes;
  }
}

/** The JSON of programs whose grids need more than finding. */
function readSave(json: unknown, line: number): ReadOutcome[] | undefined {
  if (typeof json !== "object" || json === null) return undefined;
  const fields = json as Record<string, unknown>;
  if ("givenDigits" in fields) return [{ line, found: readCoachState(fields) }];
  const found = isFpuzzles(fields) ? readFpuzzles(fields) : readGnomeSave(fields);
  if (found) return [{ line, found }];
  const games = readBackup(fields, line) ?? readLibreSudoku(fields, line);
  if (games?.length === 0) throw new ReadFault(NO_GRID);
  return games;
}

function isFpuzzles(json: object): boolean {
  const { size, grid } = json as { size?: unknown; grid?: unknown[][] };
  const cell = Array.isArray(grid) ? grid[0]?.[0] : undefined;
  return typeof size === "number" && typeof cell === "object" && cell !== null && !Array.isArray(cell);
}

const NEVER_CLOSED = {
  en: "A bracket that opens here is never closed.",
  de: "Eine Klammer, die hier geöffnet wird, wird nie geschlossen.",
};

const NO_GRID = {
  en: "This data holds no grid: no string of 81 cells, no list of 81, and no nine lists of nine.",
  de: "Diese Daten enthalten kein Gitter: keine Zeichenkette aus 81 Feldern, keine Liste mit 81 und keine neun Listen mit je neun.",
};
