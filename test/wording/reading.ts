/** Reads finished sentences back, in either language, on a board that shares no code with the library. */

const list = (item, joints = "") => `${item}(?:(?:${joints}, | and | or | und | oder | noch in )${item})*`;
const PARTS = {
  CELLS: list("r\\dc\\d"),
  DIGITS: `(?:the |die )?${list("(?:the |die )?\\d")}`,
  HOUSES: list("(?:row|column|box) \\d", " as well as | sowie |"),
  DIGIT: "\\d",
  WORD: "\\p{L}+|\\d+",
  TEXT: ".*?",
};

export const cellsIn = (text) => [...text.matchAll(/r(\d)c(\d)/g)].map(([, row, col]) => (row - 1) * 9 + (col - 1));
export const digitsIn = (text) => text.match(/\d/g).join("");

/** "the 1 or 2 in r1c1 and r1c2, and the 3 in r4c4", as pairs of cell and digit. */
export const candidatesIn = (text) =>
  [...text.matchAll(new RegExp(`(${PARTS.DIGITS}) in (${PARTS.CELLS})`, "g"))].flatMap(([, digits, cells]) =>
    cellsIn(cells).flatMap((cell) => [...digitsIn(digits)].map((digit) => [cell, digit])),
  );

const HOUSE_OF = {
  r: (cell) => Math.floor(cell / 9),
  c: (cell) => cell % 9,
  b: (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
};
const CELLS = [...Array(81).keys()];

export function cellsOfHouses(names) {
  const houses = [...names.matchAll(/([rcb])\w+ (\d)/g)];
  return CELLS.filter((cell) => houses.some(([, kind, number]) => HOUSE_OF[kind](cell) === number - 1));
}

export const arePeers = (a, b) => a !== b && Object.values(HOUSE_OF).some((house) => house(a) === house(b));

/** Each cell's candidates as text, once the digit is written. */
export const withWritten = (marks, cell, digit) =>
  marks.map((own, other) => (other === cell ? "" : arePeers(cell, other) ? own.replace(digit, "") : own));

export const withStruck = (marks, cells, digits) =>
  marks.map((own, cell) => (cells.includes(cell) ? own.replace(new RegExp(`[${digits}]`, "g"), "") : own));

export const marksOf = (position) =>
  position.marks().map((mask) => [..."123456789"].filter((digit) => mask & (1 << (digit - 1))).join(""));

/** Cells and houses get their English names, so that only the words around them differ. */
function normalised(text) {
  const names = { zeile: "row", spalte: "column", block: "box", row: "row", column: "column", box: "box" };
  return text
    .replace(/Z(\d)S(\d)/g, "r$1c$2")
    .replace(/(Zeile|Spalte|Block|Row|Column|Box) (?=\d)/g, (_, name) => `${names[name.toLowerCase()]} `)
    .replace(/row (\d), column (\d)/g, "r$1c$2");
}

/**
 * A claim is its English words, its German words, and a test. In the words, `CELLS:a` stands for a list of cells, which
 * the test is handed as `a`. The reader keeps count, so that a claim which never came up is noticed.
 */
export function readerOf(claims) {
  const compiled = claims.flatMap(([en, de, holds]) =>
    Object.entries({ en, de }).map(([lang, words]) => {
      const source = words.replace(/([A-Z]+):(\w+)/g, (_, part, name) => `(?<${name}>${PARTS[part]})`);
      return { lang, words, holds, pattern: new RegExp(source, "gu"), isTested: false };
    }),
  );
  const untrue = [];
  return {
    untrue,
    untested: () => compiled.filter(({ isTested }) => !isTested).map(({ words }) => words),
    /** Returns the number of claims in the text. */
    read(text, lang, board) {
      const words = normalised(text);
      const found = compiled
        .filter((claim) => claim.lang === lang)
        .flatMap((claim) => [...words.matchAll(claim.pattern)].map((match) => ({ claim, match })));
      for (const { claim, match } of found.sort((a, b) => a.match.index - b.match.index)) {
        claim.isTested = true;
        if (!claim.holds(match.groups, board)) untrue.push(`${board.puzzle}: "${match[0]}" in "${text}"`);
      }
      return found.length;
    },
  };
}

const NUMBERS = [
  "no one two three four five six seven eight nine",
  "null eins zwei drei vier fünf sechs sieben acht neun",
];

export const numberIn = (word) =>
  Math.max(...NUMBERS.map((words) => words.split(" ").indexOf(word)), Number(word) || -1);

/** The digits that these cells have in the solution. */
export const held = ({ solution }, cells) =>
  cellsIn(cells)
    .map((cell) => solution[cell])
    .sort()
    .join("");

export const open = ({ marks }, cells) => [...new Set(cells.flatMap((cell) => [...marks[cell]]))].sort().join("");

export const placesOf = ({ marks }, houses, digit) =>
  cellsOfHouses(houses).filter((cell) => marks[cell].includes(digit));

export const areSame = (a, b) => String([...new Set(a)].sort()) === String([...new Set(b)].sort());
