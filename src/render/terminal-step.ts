/**
 * A step on a terminal. Candidates stand in round brackets, and only where the step needs them; a sign
 * applies to the digits after it.
 *
 *     (28 *14 -7)     2 and 8 play no part, 1 and 4 are the pattern, and 7 is struck
 *     (5 *3²)         3 is the second digit that a supposition forces
 */

import { type Candidate, candidateAt, cellOf, digitOf } from "../core/constraints.ts";
import { CELLS, CELLS_OF, type Cell, digitsOf } from "../core/geometry.ts";
import type { Language, Translated } from "../core/language.ts";
import type { Picture, Role } from "../core/picture.ts";
import type { Position } from "../core/position.ts";
import { type Colors, drawGrid, frame, plainCell, widthOf, wrap } from "./terminal.ts";

interface TerminalStyle {
  lang: Language;
  columns: number;
  colors: Colors;
  /** Gives a sign to each digit that is no given. */
  marksEntries?: boolean;
}

interface Look {
  sign: string;
  color: "cyan" | "yellow" | "magenta" | "red" | "green";
  meaning: Translated;
}

const LOOKS: Readonly<Record<Role, Look>> = {
  pattern: { sign: "*", color: "cyan", meaning: { en: "pattern", de: "Muster" } },
  other: { sign: "~", color: "yellow", meaning: { en: "its counterpart", de: "Gegenstück" } },
  special: { sign: "!", color: "magenta", meaning: { en: "singled out", de: "hervorgehoben" } },
  eliminate: { sign: "-", color: "red", meaning: { en: "strike", de: "streichen" } },
  place: { sign: "+", color: "green", meaning: { en: "write", de: "eintragen" } },
};

const ROLES = Object.keys(LOOKS) as Role[];

/** The board before the step with its marks, and a key to the signs that it uses. */
export function drawPicture(position: Position, picture: Picture, style: TerminalStyle): string[] {
  let texts = cellTexts(position, picture, style, true);
  if (widthOf(frame(texts, style.colors)[1]) > style.columns) texts = cellTexts(position, picture, style, false);
  return [...frame(texts, style.colors), ...key(texts, picture, style)];
}

/** A board on which these digits have just been written. `marked` replaces the text of other cells. */
export function drawPlaced(
  { givens, digits }: Position,
  placed: Candidate[],
  colors: Colors,
  marked = new Map(),
): string[] {
  for (const candidate of placed) marked.set(cellOf(candidate), placedDigit(digitOf(candidate), colors));
  return drawGrid(givens, digits, colors, marked);
}

function placedDigit(digit: number, colors: Colors): string {
  return colors.green(colors.bold(`[${digit}]`));
}

function cellTexts(
  position: Position,
  picture: Picture,
  { colors, marksEntries }: TerminalStyle,
  roomy: boolean,
): string[] {
  const roles = new Map(picture.candidates.map(({ candidate, role }) => [candidate, role]));
  const markedCells = new Set(picture.candidates.map(({ candidate }) => cellOf(candidate)));
  const singledOut = new Map(picture.cells.map(({ cell, role }) => [cell, role]));
  const orders = new Map(picture.candidates.map(({ candidate, order }) => [candidate, order]));
  const sought = cellsToSearch(picture);
  const wrong = new Set(picture.cells.filter(({ role }) => role === "eliminate").map(({ cell }) => cell));
  const crossed = new Set(picture.rays.flatMap(({ cells }) => cells));
  // A step about one digit is easiest to see when the other candidates are left out.
  const isOneDigit = new Set(picture.candidates.map(({ candidate }) => digitOf(candidate))).size === 1;

  const candidatesText = (cell: Cell): string => {
    const withRole = (role?: Role): string =>
      digitsOf(position.open[cell])
        .filter((digit) => roles.get(candidateAt(cell, digit)) === role)
        .map((digit) => `${digit}${raised(orders.get(candidateAt(cell, digit)))}`)
        .join("");
    if (withRole("place")) return placedDigit(Number.parseInt(withRole("place"), 10), colors);
    const groups = ROLES.filter(withRole).map((role) => colors[LOOKS[role].color](LOOKS[role].sign + withRole(role)));
    if (!roomy) return groups.join("");
    const idle = withRole() && (!isOneDigit || singledOut.has(cell)) ? [withRole()] : [];
    return `(${[...idle, ...groups].join(" ")})`;
  };

  return CELLS.map((cell) => {
    const digit = position.digits[cell];
    if (digit !== 0 && wrong.has(cell)) return colors.red(colors.bold(`>${digit}<`));
    if (digit !== 0 && singledOut.has(cell)) return colors.yellow(colors.bold(`<${digit}>`));
    if (digit === 0 && markedCells.has(cell)) return candidatesText(cell);
    const role = singledOut.get(cell);
    if (digit === 0 && role) return colors[LOOKS[role].color](LOOKS[role].sign);
    if (digit === 0 && crossed.has(cell)) return colors.yellow("×");
    if (digit === 0 && sought.includes(cell)) return colors.cyan("?");
    if (marksEntries && digit !== position.givens[cell]) return ` ${digit}'`;
    return plainCell(cell, position.givens, position.digits, colors);
  });
}

/** A terminal cannot shade a house. So until something is found in it, its open cells are marked. */
function cellsToSearch({ houses, cells, candidates }: Picture): Cell[] {
  const isFound = candidates.some(({ role }) => role !== "eliminate") || cells.some(({ role }) => role === "eliminate");
  return isFound ? [] : houses.flatMap(({ house, role }) => (role === "base" ? CELLS_OF[house] : []));
}

function raised(order?: number): string {
  return String(order ?? "").replace(/\d/g, (figure) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(figure)]);
}

function key(texts: string[], picture: Picture, { lang, columns, colors }: TerminalStyle): string[] {
  const shown = (sign: RegExp): boolean => texts.some((text) => sign.test(text));
  const hasRole = (role: Role): boolean =>
    picture.candidates.some((mark) => mark.role === role) ||
    texts.includes(colors[LOOKS[role].color](LOOKS[role].sign));
  const entries: [boolean, string, Translated][] = [
    [shown(/'/), "'", { en: "your digit", de: "Ihre Ziffer" }],
    [shown(/>\d</), "> <", { en: "wrong", de: "falsch" }],
    [shown(/<\d>/), "< >", { en: "digit that matters", de: "entscheidende Ziffer" }],
    [shown(/×/), "×", { en: "ruled out", de: "ausgeschlossen" }],
    [shown(/\?/), "?", { en: "look here", de: "hier suchen" }],
    [shown(/\(/), "( )", { en: "candidates", de: "Kandidaten" }],
    ...ROLES.map((role): [boolean, string, Translated] => [
      hasRole(role),
      role === "place" ? "[ ]" : LOOKS[role].sign,
      LOOKS[role].meaning,
    ]),
    [shown(/¹/), "¹ ²", { en: "order in which digits are forced", de: "Reihenfolge der erzwungenen Ziffern" }],
  ];
  const unbroken = entries
    .filter(([used]) => used)
    .map(([, sign, meaning]) => `${sign} ${meaning[lang]}`.replaceAll(" ", "\0"));
  if (unbroken.length === 0) return [];
  return wrap(unbroken.join("   "), columns - 2).map((line) => colors.dim(`  ${line.replaceAll("\0", " ").trimEnd()}`));
}
