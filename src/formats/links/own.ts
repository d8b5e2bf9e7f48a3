/**
 * The web app's links. docs/stored-data.md describes their fields.
 *
 *     #p=<givens>&v=2&e=<entries>&m=<centre notes>&c=<corner notes>&k=<colours>&n=<colours of notes>&a=1
 *        &x=<struck>&s=<a Sukaku's marks>&r=<what the notes are>&end=1
 *
 * A field is left out where there is nothing to say. An empty cell is written as 0, since mail and chat programs cut
 * dots from the end of a link. Version 1, which is only read, has `e` and `m` and no `end`.
 */

import { ALL_NINE, type Mask } from "../../core/bits.ts";
import { CELLS } from "../../core/geometry.ts";
import { type Grid, toGrid } from "../../core/grid.ts";
import type { StatedSheet } from "../../core/input.ts";
import { MARK_KINDS } from "../../core/marks.ts";
import { fromSheet } from "../cells.ts";
import { damaged, unknownVersion } from "../faults.ts";
import { chunks } from "../lists.ts";
import type { Found } from "../reading.ts";
import { readCells } from "../records/line.ts";

/** What version 2 holds beside the digits, cell by cell. */
export interface LinkNotes {
  corner: readonly Mask[];
  /** With `automatic`, the candidates that are left. */
  centre: readonly Mask[];
  /** 1 to 9, or 0 for none. */
  colours: readonly number[];
  /** A decimal place for the colour of each candidate, the last one for the 1. */
  noteColours: readonly number[];
  automatic: boolean;
}

const VERSIONS = ["1", "2"];
const NOTHING: readonly number[] = CELLS.map(() => 0);

export function readOwnLink(fields: URLSearchParams): Found {
  const version = field(fields, "v") ?? "1";
  if (version === "") throw damaged("Kandidat");
  if (!VERSIONS.includes(version)) throw unknownVersion("Kandidat", version);
  const { puzzle, progress = puzzle } = readCells((field(fields, "p") ?? "").replaceAll(" ", "+"));
  const entries = field(fields, "e");
  const entered = toGrid(entries ?? "");
  const digits = toGrid(progress).map((digit, cell) => digit || entered[cell]);
  const overwrites = entered.some((digit, cell) => digit !== 0 && digit !== digits[cell]);
  if (!/^[\d.]{81}$/.test(entries ?? puzzle) || overwrites || isCutShort(fields, version)) throw damaged("Kandidat");
  const { centre, corner } = version === "1" ? { centre: masksOf(fields, "m"), corner: NOTHING } : notesOf(fields);
  const marksAre = fields.has("a") ? "candidates" : MARK_KINDS.find((kind) => kind === fields.get("r"));
  // Other programs know one set of notes a cell. Jottings of both kinds are true only together.
  const marks = Uint16Array.from(CELLS, (cell) =>
    marksAre === "mixed" ? centre[cell] | corner[cell] : fields.has("a") ? centre[cell] : centre[cell] || corner[cell],
  );
  const [struck, sukaku] = ["x", "s"].map((name) =>
    fields.has(name) ? Uint16Array.from(masksOf(fields, name)) : undefined,
  );
  return fromSheet("link", { givens: toGrid(puzzle), digits, marks, marksAre, struck, sukaku });
}

/** The notes in a line of input that was read as a link, if it is one of version 2 and has any. */
export function readLinkNotes(line: string): LinkNotes | undefined {
  const plain = line.replace(/&amp;|%26/g, "&").replace(/%3d/gi, "=");
  const fields = new URLSearchParams(/&v=2&.*?&?end\b/.exec(plain)?.[0]);
  return [..."mckna"].some((name) => fields.has(name)) ? notesOf(fields) : undefined;
}

/** Without `notes`, the sheet's marks are the centre notes. Bare givens need no version, as their length shows a cut. */
export function writeOwnLink(sheet: StatedSheet, notes?: LinkNotes): string {
  const { givens, digits, marks = NOTHING, marksAre, struck = NOTHING, sukaku = NOTHING } = sheet;
  const entries = digits.map((digit, cell) => (givens[cell] ? 0 : digit));
  const noted = (notes && noteFields(notes, digits)) || maskField("m", marks, digits);
  const ruledOut = maskField("x", struck, digits);
  const kind = marksAre && (noted || ruledOut) && !notes?.automatic ? `&r=${marksAre}` : "";
  const rest = digitField("e", entries) + noted + ruledOut + maskField("s", sukaku, givens) + kind;
  return `#p=${givens.join("")}${rest && `&v=2${rest}&end=1`}`;
}

/** Without the full stop of a sentence that the link ends. */
function field(fields: URLSearchParams, name: string): string | undefined {
  return fields.get(name)?.replace(/^(\w{81}|\w{162})\.$/, "$1");
}

/** A cut between two fields leaves the others whole, so version 2 has a last field that says nothing else. */
function isCutShort(fields: URLSearchParams, version: string): boolean {
  if (version === "2") return !fields.has("end");
  return fields.has("v") && !fields.has("e") && !fields.has("m");
}

function notesOf(fields: URLSearchParams): LinkNotes {
  const [colours = NOTHING.join(""), coloured = ""] = [field(fields, "k"), field(fields, "n")];
  if (!/^\d{81}$/.test(colours) || !/^([1-9]{4})*$/.test(coloured)) throw damaged("Kandidat");
  const ofNotes = CELLS.map(() => new Uint8Array(9));
  for (const [row, column, digit, colour] of chunks(coloured, 4).map((group) => [...group].map(Number))) {
    ofNotes[(row - 1) * 9 + column - 1][9 - digit] = colour;
  }
  return {
    corner: masksOf(fields, "c"),
    centre: masksOf(fields, "m"),
    colours: [...colours].map(Number),
    noteColours: ofNotes.map((places) => Number(places.join(""))),
    automatic: fields.has("a"),
  };
}

function masksOf(fields: URLSearchParams, name: string): readonly Mask[] {
  const text = field(fields, name);
  if (text === undefined) return NOTHING;
  const masks = chunks(text, 2).map((pair) => Number.parseInt(pair, 36));
  if (!/^[\da-z]{162}$/.test(text) || masks.some((mask) => mask > ALL_NINE)) throw damaged("Kandidat");
  return masks;
}

function noteFields({ corner, centre, colours, noteColours, automatic }: LinkNotes, digits: Grid): string {
  const coloured = CELLS.flatMap((cell) =>
    [...String(noteColours[cell]).padStart(9, "0")].map((colour, place) =>
      colour === "0" ? "" : `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}${9 - place}${colour}`,
    ),
  ).join("");
  return [
    maskField("m", centre, digits),
    maskField("c", corner, digits),
    digitField("k", Uint8Array.from(colours)),
    coloured && `&n=${coloured}`,
    automatic ? "&a=1" : "",
  ].join("");
}

function digitField(name: string, digits: Uint8Array): string {
  return digits.some(Boolean) ? `&${name}=${digits.join("")}` : "";
}

function maskField(name: string, masks: ArrayLike<Mask>, digits: Grid): string {
  const open = CELLS.map((cell) => (digits[cell] ? 0 : masks[cell]));
  return open.some(Boolean) ? `&${name}=${open.map((mask) => mask.toString(36).padStart(2, "0")).join("")}` : "";
}
