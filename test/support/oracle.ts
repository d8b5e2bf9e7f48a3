/** A plain solver that shares nothing with the product. Grids are strings; marks are 81 strings of digits. */

const cells = [...Array(81).keys()];
const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const row = (cell) => Math.floor(cell / 9);

export const peers = cells.map((a) =>
  cells.filter((b) => a !== b && (row(a) === row(b) || a % 9 === b % 9 || box(a) === box(b))),
);

export const houses = [row, (cell) => cell % 9, box].flatMap((of) =>
  [...Array(9).keys()].map((index) => cells.filter((cell) => of(cell) === index)),
);

/** A cell's options have a bit for each digit, and bit 0 once the cell is filled. */
const FILLED = 1;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const digitsOf = [...Array(1024).keys()].map((options) => DIGITS.filter((digit) => options & (1 << digit)));
const optionsOf = (digits) => [...digits].reduce((options, digit) => options | (1 << digit), 0);

function put(options, cell, digit) {
  const filled = (1 << digit) | FILLED;
  options[cell] = options[cell] & (1 << digit) ? filled : 0;
  for (const peer of peers[cell]) options[peer] = options[peer] === filled ? 0 : options[peer] & ~(1 << digit);
  return options;
}

/** Up to `limit` solutions. */
export function solutionsOf(grid, limit = 2, marks = undefined) {
  const found = [];
  const search = (options) => {
    const choices = fewestChoices(options);
    if (!choices) found.push(options.map((option) => digitsOf[option][0]).join(""));
    for (const [cell, digit] of choices ?? []) if (found.length < limit) search(put(options.slice(), cell, digit));
  };
  const start = cells.map((cell) => optionsOf((grid[cell] === "." && marks?.[cell]) || DIGITS));
  search(cells.reduce((options, cell) => (grid[cell] === "." ? options : put(options, cell, grid[cell])), start));
  return found;
}

/** The ways to fill the tightest cell or to place the tightest digit of a house; nothing if the grid is full. */
function fewestChoices(options) {
  const empty = cells.filter((cell) => !(options[cell] & FILLED));
  if (empty.length === 0) return undefined;
  const tightest = empty.reduce((a, b) => (digitsOf[options[b]].length < digitsOf[options[a]].length ? b : a));
  let best = digitsOf[options[tightest]].map((digit) => [tightest, digit]);
  for (const house of houses) {
    for (const digit of DIGITS) {
      if (best.length < 2) return best;
      const places = house.filter((cell) => options[cell] & (1 << digit));
      const isPlaced = places.length > 0 && options[places[0]] & FILLED;
      if (places.length < best.length && !isPlaced) best = places.map((cell) => [cell, digit]);
    }
  }
  return best;
}
