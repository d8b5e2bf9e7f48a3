/** A position with a step's picture on it. */

import { candidateAt, cellOf, digitOf } from "../core/constraints.ts";
import { CELLS, type Cell, DIGITS, digitsOf } from "../core/geometry.ts";
import type { Picture } from "../core/picture.ts";
import { BOARD_SIZE, CELL_SIZE, candidateCentre, cellCentre } from "./board.ts";
import { type Drawing, digitAt, type Label, type Outline, type Type, wrap } from "./drawing.ts";
import { gridLines, type Ruling } from "./grid-lines.ts";
import { type Figure, overlayOf, type Writing } from "./overlay.ts";
import { INK, INK_OF, STYLES } from "./styles.ts";

interface BoardState extends Writing {
  givens: ArrayLike<number>;
}

interface Caption {
  title: string;
  /** Each is indented by its depth. */
  paragraphs: { text: string; depth: number }[];
}

const RULING: Ruling = {
  cell: { stroke: "#b4b4b4", width: 1 },
  box: { stroke: "#555", width: 2 },
  border: { stroke: "#333", width: 2.5 },
};
/** Room for the numbers of rows and columns, and for a mark that reaches over the border. */
const MARGIN = { before: 26, after: 8 };

const AXIS: Type = { size: 14, colour: "#555", anchor: "middle" };
const GIVEN: Type = { size: 34, bold: true, colour: INK, anchor: "middle" };
const ENTRY: Type = { size: 34, colour: "#3d4654", anchor: "middle" };
const CANDIDATE: Type = { size: 14, colour: "#555", anchor: "middle" };
const HEADING: Type = { size: 18, bold: true, colour: INK, anchor: "start" };
const SENTENCE: Type = { size: 15, colour: INK, anchor: "start" };
const LEADING = 21;
/** The viewer picks the font, so lines are measured in characters, with room for a wide one. */
const LINE_LENGTH = 68;
/** In characters. */
const INDENT = 2;

export function stepDrawing(lesson: Picture, before: BoardState, words: Caption, withCaption: boolean): Drawing {
  const { picture, board } = withLonePlacementsWritten(lesson, before);
  const { areas, marks, strikes, tags } = overlayOf(picture, board);
  const caption = withCaption ? captionOf(words) : [];
  const bottom = caption.length > 0 ? caption[caption.length - 1].y + 6 : BOARD_SIZE;
  const around = MARGIN.before + MARGIN.after;
  return {
    frame: { x: -MARGIN.before, y: -MARGIN.before, width: BOARD_SIZE + around, height: bottom + around },
    title: words.title,
    description: words.paragraphs.map(({ text }) => text).join(" "),
    shapes: [
      ...areas.map(styled),
      ...gridLines({ x: 0, y: 0, width: BOARD_SIZE, height: BOARD_SIZE }, RULING),
      ...marks.map(styled),
      ...axes(),
      ...placedDigits(picture, board),
      ...candidateDigits(picture, board),
      ...strikes.map(styled),
      ...tags.map(({ path }) => styled({ part: "tag", path })),
      ...tags.map((tag) => digitAt(tag, tag.order, { ...CANDIDATE, size: tag.size, bold: true, colour: "#fff" })),
      ...caption,
    ],
  };
}

/** A placement that has its cell to itself is written full size, as a person without pencil marks would. */
function withLonePlacementsWritten(picture: Picture, board: BoardState): { picture: Picture; board: BoardState } {
  const marked = [
    ...picture.candidates.map(({ candidate }) => cellOf(candidate)),
    ...picture.rays.flatMap((ray) => ray.cells),
  ];
  const isAlone = (cell: Cell): boolean => !board.shown[cell] && marked.filter((other) => other === cell).length === 1;
  const lone = picture.candidates.filter(
    ({ candidate, role }) => role === "place" && picture.arrows.length === 0 && isAlone(cellOf(candidate)),
  );
  const digits = Uint8Array.from(board.digits);
  for (const { candidate } of lone) digits[cellOf(candidate)] = digitOf(candidate);
  const cells = [...picture.cells, ...lone.map(({ candidate, role }) => ({ cell: cellOf(candidate), role }))];
  const candidates = picture.candidates.filter((mark) => !lone.includes(mark));
  return { picture: { ...picture, cells, candidates }, board: { ...board, digits } };
}

function styled({ part, path }: Figure): Outline {
  return { path, style: STYLES[part] };
}

function axes(): Label[] {
  return DIGITS.flatMap((number) => {
    const [along, beside] = [(number - 0.5) * CELL_SIZE, -MARGIN.before / 2];
    return [digitAt({ x: along, y: beside }, number, AXIS), digitAt({ x: beside, y: along }, number, AXIS)];
  });
}

function placedDigits({ cells }: Picture, { givens, digits }: BoardState): Label[] {
  const given = CELLS.filter((cell) => givens[cell] !== 0);
  const entered = CELLS.filter((cell) => givens[cell] === 0 && digits[cell] !== 0);
  return [...given, ...entered].map((cell) => {
    const type = givens[cell] === 0 ? ENTRY : GIVEN;
    const role = cells.findLast((mark) => mark.cell === cell)?.role;
    return digitAt(cellCentre(cell), digits[cell], role === "place" ? { ...type, colour: INK_OF.place } : type);
  });
}

function candidateDigits({ candidates }: Picture, { shown }: BoardState): Label[] {
  const marked = new Set(candidates.map(({ candidate }) => candidate));
  const plain = CELLS.flatMap((cell) => digitsOf(shown[cell]).map((digit) => candidateAt(cell, digit)));
  const label = (candidate: number, type: Type): Label => digitAt(candidateCentre(candidate), digitOf(candidate), type);
  return [
    ...plain.filter((candidate) => !marked.has(candidate)).map((candidate) => label(candidate, CANDIDATE)),
    ...candidates
      .toSorted((a, b) => Number(INK_OF[a.role] === INK) - Number(INK_OF[b.role] === INK))
      .map(({ candidate, role }) => label(candidate, { ...CANDIDATE, bold: true, colour: INK_OF[role] })),
  ];
}

function captionOf({ title, paragraphs }: Caption): Label[] {
  const labels: Label[] = [{ x: 0, y: BOARD_SIZE + 32, text: title, type: HEADING }];
  for (const { text: paragraph, depth } of paragraphs) {
    const top = labels[labels.length - 1].y + 5;
    const indent = Math.min(depth * INDENT, LINE_LENGTH / 3);
    const x = (indent / LINE_LENGTH) * BOARD_SIZE;
    const lines = wrap(paragraph, (line) => indent + line.length <= LINE_LENGTH);
    labels.push(...lines.map((text, index) => ({ x, y: top + (index + 1) * LEADING, text, type: SENTENCE })));
  }
  return labels;
}
