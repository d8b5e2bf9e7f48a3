/** A plain solver that shares nothing with the product. Grids are strings; marks are 81 strings of digits. */

const cells = [...Array(81).keys()];
const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const row = (cell) => Math.floor(cell / 9);

export const peers = cells.map((a) =>
  cells.filter((b) => a !== b && (row(a) === row(b) || a % 9 === b % 9 || box(a) === box(b))),
);

const houses = [row, (cell) => cell % 9, box].flatMap((of) =>
  [...Array(9).keys()].map((index) => cells.filter((cell) => of(cell) === index)),
);

/** Up to `limit` solutions. */
export function solutionsOf(grid, limit = 2, marks = undefined) {
  const found = [];
  const put = (options, cell, digit) => {
    const next = [...options];
    next[cell] = options[cell].includes(digit) ? `=${digit}` : "";
    for (const peer of peers[cell]) next[peer] = next[peer] === `=${digit}` ? "" : next[peer].replace(digit, "");
    return next;
  };
  const search = (options) => {
    const choices = fewestChoices(options);
    if (!choices) found.push(options.map((option) => option[1]).join(""));
    for (const [cell, digit] of choices ?? []) if (found.length < limit) search(put(options, cell, digit));
  };
  const start = cells.map((cell) => (grid[cell] === "." && marks?.[cell]) || "123456789");
  search(cells.reduce((options, cell) => (grid[cell] === "." ? options : put(options, cell, grid[cell])), start));
  return found;
}

/** The ways to fill the tightest cell or to place the tightest digit of a house; nothing if the grid is full. */
function fewestChoices(options) {
  const empty = cells.filter((cell) => options[cell][0] !== "=");
  if (empty.length === 0) return undefined;
  const tightest = empty.reduce((a, b) => (options[b].length < options[a].length ? b : a));
  let best = [...options[tightest]].map((digit) => [tightest, digit]);
  for (const house of houses) {
    for (const digit of "123456789") {
      if (best.length < 2) return best;
      const places = house.filter((cell) => options[cell].includes(digit));
      if (places.length < best.length && options[places[0]]?.[0] !== "=") best = places.map((cell) => [cell, digit]);
    }
  }
  return best;
}
