/** Finds the grids in a tree of values. Whatever is shaped roughly like one is read or refused, never passed over. */

import { ASCENDING, continues, fromCells, holdsMarks, markedCell, plainCell } from "../cells.ts";
import { excerpt, otherSize, strayCell, variant, wrongCellCount, wrongRowCount, wrongRowLength } from "../faults.ts";
import { readGrid } from "../grids/grid.ts";
import { classify } from "../grids/row.ts";
import { areTriples, fromTriples, type Triple } from "../grids/triples.ts";
import { type Found, orFault, outcomesOf, ReadFault, type ReadOutcome } from "../reading.ts";
import { PUZZLE_NAMES, SOLUTION_KEY, SOLUTION_NAME, withState } from "../records/keys.ts";
import { isNearly81, mayBeGrid, readCells } from "../records/line.ts";
import { NAME_KEYS, underName } from "../records/names.ts";
import { parsedJson, type Value } from "./brackets.ts";
import { readEmbedded } from "./embedded.ts";

/** Keys that hold a variant's rules, or its name. */
export const RULE_KEY =
  /^(?:(?:killer_?)?cage|thermo(?:meter)?|arrow|diagonal|sandwich|kropki|anti_?k(?:night|ing)|variant|type|mode)s?$/i;
const VARIANT_NAME = /killer|jigsaw|diagonal|windoku|samurai|irregular|^(?:sudoku.?)?x(?:.?sudoku)?$/i;
/** Keys under which games keep the givens, and the digits as they stand now. */
const START_KEY = /^(?:initial|original|start(?:ing)?|given)_?(?:board|grid|state|puzzle|values|cells)?$/i;
const STATE_KEY = /^(?:current|user|player|saved|game)?_?(?:board|grid|state|values|cells)?$/i;
/** A shorter string is no puzzle, not even a damaged one. */
const SHORTEST_TEXT = 30;

export function readValue(value: Value): ReadOutcome[] {
  const { line, items } = value;
  if (!items) return puzzlesInText(value);
  return outcomesOf(line, () => {
    if (items.some((item) => item.key !== undefined) && !isCall(items)) return readObject(items, line);
    const found = gridOfList(items.filter((item) => item.key === undefined));
    return found ? [{ line, found }] : readList(items);
  });
}

/** Among records with puzzles, one whose puzzle is too short to look like one is not passed over. */
function readList(items: readonly Value[]): ReadOutcome[] {
  const read = items.map(readValue);
  if (read.every((outcomes) => outcomes.length === 0)) return [];
  return read.flatMap((outcomes, index) => {
    if (outcomes.length > 0) return outcomes;
    const field = items[index].items?.find(({ key = "" }) => PUZZLE_NAMES.includes(key.toLowerCase()));
    return field ? [{ line: field.line, messages: noGridIn(field.key ?? "").messages }] : [];
  });
}

/** As in array([…], dtype=int). */
function isCall(items: readonly Value[]): boolean {
  return items[0].key === undefined && items[0].items !== undefined;
}

function readObject(items: readonly Value[], line: number): ReadOutcome[] {
  const named = (name: string) => items.find((item) => item.key?.toLowerCase() === name);
  const found = underName(NAME_KEYS.map((key) => nameIn(named(key))).find(Boolean), () => puzzleIn(items, named));
  if (found) return [{ line, found }];
  const fields = items.filter(({ key = "" }) => !SOLUTION_NAME.test(key));
  const holdsGrid = fields.some(({ text }) => /^[\d.]{81}$/.test(text) && mayBeGrid(text));
  return fields.filter((field) => !holdsGrid || !isOtherNumbers(field)).flatMap(readValue);
}

/** The puzzle under a key that says so, with what the other keys add to it. */
function puzzleIn(items: readonly Value[], named: (name: string) => Value | undefined): Found | undefined {
  if (named("status")?.text === "unreadable") throw passedOn(named("message")?.text ?? "");
  const rule = items.find(namesRule);
  if (rule) throw variant(rule.items || rule.text === "true" ? (rule.key ?? "") : rule.text);
  for (const start of [...PUZZLE_NAMES.map(named), ...items.filter(({ key = "" }) => START_KEY.test(key))]) {
    const found = gridOf(start);
    if (!found) continue;
    const progress = gridOf(named("progress"))?.puzzle ?? laterStateOf(found.puzzle, items);
    const solution = items.find(({ key = "", text }) => SOLUTION_KEY.test(key) && text !== "null");
    const state = withState(found, progress, marksOf(named("candidates")), {
      status: named("status")?.text,
      marksAre: named("marksare")?.text,
      struck: named("struck")?.items?.map(numbersOf),
      sukaku: marksOf(named("sukaku")),
    });
    return { ...state, solution: solution && textOf(solution) };
  }
  return undefined;
}

function textOf({ text, items }: Value): string {
  return items?.map((item) => (item.items ? textOf(item) : (plainCell(item.text) ?? item.text))).join("") ?? text;
}

/** The grid under a key such as `currentBoard` that adds entries to the puzzle. */
function laterStateOf(puzzle: string, items: readonly Value[]): string | undefined {
  for (const item of items) {
    const { key = "" } = item;
    const later = STATE_KEY.test(key) && !SOLUTION_NAME.test(key) ? orFault(() => gridOf(item)) : undefined;
    if (!later || later instanceof ReadFault || later.candidates) continue;
    if (later.puzzle !== puzzle && continues(puzzle, later.puzzle)) return later.puzzle;
  }
  return undefined;
}

/** A hash, statistics, or the times of the moves. */
function isOtherNumbers({ text, items }: Value): boolean {
  if (!items) return /^[\w./-]+$/.test(text) && !mayBeGrid(text);
  return items.every((item) => !item.items && item.text.length < 30) && !isNearly81(items.length) && items.length !== 9;
}

function nameIn(value?: Value): unknown {
  if (!value?.quoted) return /^\d+$/.test(value?.text ?? "") ? value?.text : undefined;
  return parsedJson(`"${value.text}"`) ?? value.text;
}

function namesRule({ key = "", text, items }: Value): boolean {
  return RULE_KEY.test(key) && (items ? items.length > 0 : text === "true" || VARIANT_NAME.test(text));
}

/** The one grid that a named value is. */
function gridOf(value?: Value): Found | undefined {
  if (!value) return undefined;
  if (value.items) return value.items.some((item) => item.key !== undefined) ? undefined : gridOfList(value.items);
  if (value.quoted && /^[\d.]{9,}$/.test(value.text)) return readCells(value.text);
  const [first, ...others] = puzzlesInText(value);
  if (first && "messages" in first) throw new ReadFault(first.messages, first.line);
  return others.length === 0 ? first?.found : undefined;
}

function marksOf(value?: Value): string[] | undefined {
  if (!value?.items) return undefined;
  const cells = value.items.length === 9 ? value.items.flatMap((row) => row.items ?? []) : value.items;
  return cells.map((cell) => cell.items?.map((digit) => digit.text).join("") ?? cell.text.replace(/^null$/, ""));
}

function numbersOf({ items = [] }: Value): Record<string, number> {
  return Object.fromEntries(items.map(({ key, text }) => [key, Number(text)]));
}

function puzzlesInText({ line, text }: Value): ReadOutcome[] {
  if (text.length < SHORTEST_TEXT || !/\d/.test(text)) return [];
  if (/^[\d.]{81}$/.test(text)) return [{ line, found: readCells(text) }];
  const unescaped = text.replace(/\\t/g, "\t").replace(/\\r|\\(?=[/"'])/g, "");
  return readEmbedded(unescaped.split("\\n").map((part) => ({ number: line, text: part })));
}

/** A list of 81 cells, of nine lists of nine, or of nine strings. Nothing if it is a list of something else. */
function gridOfList(items: readonly Value[]): Found | undefined {
  if (items.length < 4) return undefined;
  const triples = items.flatMap(tripleOf);
  if (triples.length === items.length && areTriples(triples)) return fromTriples(triples);
  if (isListOfCells(items) && items.length > SHORTEST_TEXT) {
    if (items.length !== 81) throw wrongCellCount(items.length);
    return fromValues(items);
  }
  const rows = items.map(({ items: cells }) => cells ?? []);
  if (mostly(rows, (cells) => cells.length >= 4 && cells.length <= 25 && isListOfCells(cells))) {
    if (rows.length !== 9) throw rows.length === rows[0].length ? otherSize(rows.length) : wrongRowCount(rows.length);
    const odd = rows.findIndex((cells) => cells.length !== 9);
    if (odd >= 0) throw wrongRowLength(odd, rows[odd].length, items[odd].line);
    return fromValues(rows.flat());
  }
  const isRow = ({ text, quoted }: Value) => quoted && text.length < 60 && classify(text)?.kind === "full";
  if (items.length > 25 || !mostly(items, isRow)) return undefined;
  const lines = items.filter(({ text }) => classify(text)?.kind !== "rule");
  if (lines.length !== 9) throw wrongRowCount(lines.length);
  return readGrid(lines.map(({ line, text }) => ({ number: line, text })))[0];
}

function tripleOf({ line, items = [] }: Value): Triple[] {
  const hasOrder =
    items.length === 3 && /^(?:r|y|$)/i.test(items[0].key ?? "") && /^(?:c|x|$)/i.test(items[1].key ?? "");
  if (!hasOrder || !items.every(({ text }) => /^\d$/.test(text))) return [];
  const [row, column, digit] = items.map(({ text }) => Number(text));
  return [{ line, row, column, digit }];
}

function mostly<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

/** Cells are short values or sets of candidates. Lists of nine throughout are rather the rows of further grids. */
function isListOfCells(items: readonly Value[]): boolean {
  if (items.every((item) => item.items?.length === 9)) return false;
  return mostly(items, (item) => cellOf(item) !== undefined || /^\d\d$/.test(item.text));
}

function cellOf({ text, items, quoted }: Value): string | undefined {
  if (!items) return plainCell(text.trim()) ?? (quoted && ASCENDING.test(text) ? text : undefined);
  if (items.length > 9 || items.some((item) => item.key !== undefined || !/^[1-9]$/.test(item.text))) return undefined;
  return markedCell(items.map((item) => item.text).join(""));
}

function fromValues(values: readonly Value[]): Found {
  const cells = values.map(cellOf);
  const blanks = values.some((value) => /^(?:0|\.)$/.test(value.text));
  const stray = cells.findIndex((cell, at) => cell === undefined || (blanks && holdsMarks(cell) && !values[at].items));
  if (stray >= 0) throw strayCell(stray, values[stray].items ? "[…]" : values[stray].text, values[stray].line);
  return fromCells("literal", cells as string[]);
}

function noGridIn(key: string): ReadFault {
  return new ReadFault({
    en: `In this record, "${key}" holds no grid.`,
    de: `In diesem Datensatz enthält „${key}“ kein Gitter.`,
  });
}

function passedOn(message: string): ReadFault {
  return new ReadFault({
    en: `This puzzle was unreadable before: ${excerpt(message, 200)}`,
    de: `Dieses Rätsel war schon zuvor unlesbar: ${excerpt(message, 200)}`,
  });
}
