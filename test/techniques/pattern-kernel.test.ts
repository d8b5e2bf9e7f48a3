/** The kernel's scans for patterns, beside plain versions that try every case. */

import { expect, test } from "vitest";
import { BITS, pick, range, SIZE } from "../../src/core/bits.ts";
import { Budget } from "../../src/core/budget.ts";
import { digitIn } from "../../src/core/constraints.ts";
import { arePeers, BOXES, CELLS, CELLS_OF, DIGITS, HOUSES, HOUSES_OF, sharedHouses } from "../../src/core/geometry.ts";
import { generate } from "../../src/index.ts";
import { CLAIMING } from "../../src/techniques/intersection/finders.ts";
import * as boundary from "../../src/techniques/shared/boundary.ts";
import { scan } from "../../src/techniques/shared/kernel.ts";
import { COLUMN_FISH, linksOf, ROW_FISH } from "../../src/techniques/shared/locked-sets.ts";
import { partlyFilledRectangles, twoDigitPatterns } from "../../src/techniques/uniqueness/deadly-patterns.ts";
import { plainWings } from "./plain-wings.ts";
import { FIXTURES, find, hardPositions } from "./support.ts";

const GENERATED = [...generate({ seed: 2, count: 16, level: "extreme" })].flatMap(({ puzzle }) =>
  hardPositions(puzzle),
);
const positionsFor = (technique) => [
  ...FIXTURES.filter((fixture) => fixture.technique === technique).map(({ position }) => position),
  ...GENERATED.filter((_, index) => index % 30 === 0),
];
const MASKS_BY_SIZE = range(10).map((size) => range(512).filter((mask) => SIZE[mask] === size));
const masksOf = (...sizes) => [].concat(...[...new Set(sizes)].map((size) => MASKS_BY_SIZE[size]));
const subsetsOf = (items) => range(2 ** items.length).map((mask) => pick(items, mask));
const digitsIn = ({ open }, cells) => cells.reduce((mask, cell) => mask | open[cell], 0);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

const placesOf = ({ open }, house, digit) => pick(CELLS_OF[house], open[digitIn(house, digit)]);
const boxesOf = (cells) => new Set(cells.map((cell) => HOUSES_OF[cell][2]));
const pairsOf = (items) => items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
/** Clockwise from the top left. */
const RECTANGLES = pairsOf(range(9)).flatMap(([top, bottom]) =>
  pairsOf(range(9)).map(([left, right]) => [top * 9 + left, top * 9 + right, bottom * 9 + right, bottom * 9 + left]),
);
/** Each finding as its fields in order, and then its list. */
const scanned = (names, run) => (position) =>
  scan(position, new Budget(), names, run).map(({ list, ...fields }) => [...Object.values(fields), ...list]);

function expectSame(technique, kernel, plain) {
  const [found, expected] = [kernel, plain].map((list) =>
    positionsFor(technique).map((position) => new Set(list(position).map(String))),
  );
  expect(found).toEqual(expected);
  expect(expected.some(({ size }) => size > 0)).toBe(true);
}

test("finned fish have all fins in one box, in which a cover has a place to lose", () => {
  const plain = ({ open }) =>
    [...ROW_FISH, ...COLUMN_FISH].flatMap((matrix) =>
      masksOf(2, 3, 4).flatMap((bases) => {
        const placesIn = (line) => open[matrix.truths[line]];
        const reach = linksOf(open, matrix, bases);
        if (BITS[bases].some((line) => SIZE[placesIn(line)] < 2) || SIZE[reach] > SIZE[bases] + 2) return [];
        const isFish = (covers) => {
          const boxesOf = (line, places) =>
            BITS[places].map((cross) => Math.floor(line / 3) * 3 + Math.floor(cross / 3));
          const [box, ...others] = new Set(BITS[bases].flatMap((line) => boxesOf(line, placesIn(line) & ~covers)));
          const losing = BITS[511 & ~bases].flatMap((line) => boxesOf(line, placesIn(line) & covers));
          return others.length === 0 && losing.includes(box);
        };
        return masksOf(SIZE[bases])
          .filter((covers) => (covers & ~reach) === 0 && isFish(covers))
          .map((covers) => [matrix.number, bases, covers]);
      }),
    );
  expectSame(
    "finned-fish",
    scanned(boundary.FinnedFishFound, (calls) => calls.scanFinnedFish(511)),
    plain,
  );
});

test("crossings have at most two filled cells, and need at most one line more than they have empty ones", () => {
  const plain = ({ open }) => {
    const filledIn = range(9).map((row) => range(9).reduce((mask, at) => mask | (!open[row * 9 + at] << at), 0));
    return masksOf(4, 5).flatMap((rows) =>
      masksOf(4, 9 - SIZE[rows])
        .filter((columns) => BITS[rows].reduce((sum, row) => sum + SIZE[filledIn[row] & columns], 0) <= 2)
        .flatMap((columns) => {
          const empty = BITS[rows].flatMap((row) => pick(CELLS_OF[row], columns & ~filledIn[row]));
          const linesFor = (bit, kind) =>
            new Set(empty.filter((cell) => open[cell] & (1 << bit)).map((cell) => HOUSES_OF[cell][kind])).size;
          const lines = range(9).reduce((sum, bit) => sum + Math.min(linesFor(bit, 0), linesFor(bit, 1)), 0);
          return lines <= empty.length + 1 ? [[rows, columns]] : [];
        }),
    );
  };
  expectSame(
    "msls",
    scanned(boundary.CrossingFound, (calls) => calls.scanCrossings()),
    plain,
  );
});

test("rectangles lie in two boxes, on the two digits of one corner, and have two roofs at most or one extra digit", () => {
  const plain = (position) =>
    CELLS.filter((cell) => SIZE[position.open[cell]] === 2).flatMap((cell) =>
      CELLS.flatMap((opposite) => {
        const [digits, shift] = [position.open[cell], (opposite % 9) - (cell % 9)];
        const corners = ascending([...new Set([cell, cell + shift, opposite - shift, opposite])]);
        const extras = corners.map((corner) => position.open[corner] & ~digits).filter(Boolean);
        const around = corners.flatMap((corner) => HOUSES_OF[corner]).flatMap((house) => CELLS_OF[house]);
        const isRectangle =
          corners.length === 4 &&
          new Set(corners.map((corner) => HOUSES_OF[corner][2])).size === 2 &&
          corners.every((corner) => position.open[corner] & digits) &&
          !around.some((other) => BITS[digits].includes(position.digits[other] - 1)) &&
          (extras.length <= 2 || SIZE[extras.reduce((all, extra) => all | extra)] === 1);
        return isRectangle ? [corners.flatMap((corner) => BITS[digits].map((bit) => corner * 9 + bit))] : [];
      }),
    );
  expectSame("unique-rectangle", (position) => twoDigitPatterns(position, 4, 4, new Budget()).map(ascending), plain);
});

test("a Sue de Coq is found wherever a core has two digits to spare and a pair of its digits on each side", () => {
  let total = 0;
  for (const position of GENERATED) {
    const struck = new Set(find("sue-de-coq", position).flatMap(({ eliminations }) => eliminations));
    for (const { base: line, cover: box, inBase } of CLAIMING) {
      const pairsIn = (house, other) =>
        CELLS_OF[house].filter((cell) => SIZE[position.open[cell]] === 2 && !CELLS_OF[other].includes(cell));
      const cores = subsetsOf(pick(CELLS_OF[line], inBase).filter((cell) => position.open[cell]));
      for (const core of cores.filter(
        (cells) => cells.length > 1 && SIZE[digitsIn(position, cells)] === cells.length + 2,
      )) {
        const fits = (cell) => (position.open[cell] & ~digitsIn(position, core)) === 0;
        for (const first of pairsIn(line, box).filter(fits)) {
          for (const second of pairsIn(box, line).filter(
            (cell) => fits(cell) && !(position.open[cell] & position.open[first]),
          )) {
            const losing = (house, partner) =>
              CELLS_OF[house]
                .filter((cell) => cell !== partner && !core.includes(cell))
                .flatMap((cell) => BITS[position.open[cell] & position.open[partner]].map((bit) => cell * 9 + bit));
            const expected = [...losing(line, first), ...losing(box, second)];
            expect(expected.filter((candidate) => !struck.has(candidate))).toEqual([]);
            total += expected.length;
          }
        }
      }
    }
  }
  expect(total).toBeGreaterThan(0);
});

test.each([
  ["xy-wing", 2],
  ["xyz-wing", 3],
])("each %s has a target", (technique, pivotSize) => {
  const plain = (position) =>
    [...plainWings(position, pivotSize)].map(({ pivot, first, second }) => [pivot, first, second]);
  expectSame(
    technique,
    scanned(boundary.WingFound, (calls) => calls.scanWings(pivotSize)),
    plain,
  );
});

test("a W-Wing takes the first house whose two places for a digit see one of its cells each", () => {
  const plain = (position) =>
    pairsOf(CELLS.filter((cell) => SIZE[position.open[cell]] === 2))
      .filter(([a, b]) => position.open[a] === position.open[b] && !arePeers(a, b))
      .flatMap(([a, b]) =>
        BITS[position.open[a]].flatMap((bit) => {
          const other = position.open[a] & ~(1 << bit);
          if (!CELLS.some((cell) => position.open[cell] & other && arePeers(cell, a) && arePeers(cell, b))) return [];
          return HOUSES.flatMap((house) => {
            const ends = placesOf(position, house, bit + 1);
            if (ends.length !== 2 || [a, b].some((cell) => sharedHouses([cell, ...ends]).length > 0)) return [];
            return [ends, ends.toReversed()]
              .filter(([nearA, nearB]) => arePeers(nearA, a) && arePeers(nearB, b))
              .map((near) => [a, b, bit, house, ...near]);
          }).slice(0, 1);
        }),
      );
  expectSame(
    "w-wing",
    scanned(boundary.WWingFound, (calls) => calls.scanWWings()),
    plain,
  );
});

test("an empty rectangle has its places on a cross, and a pair that leads from one arm to a target on the other", () => {
  const plain = (position) =>
    DIGITS.flatMap((digit) =>
      RECTANGLES.filter((corners) => boxesOf(corners).size === 4).flatMap((corners) =>
        [corners, corners.toReversed()].flatMap((round) =>
          range(4).flatMap((turn) => {
            const [centre, near, far, target] = range(4).map((index) => round[(turn + index) % 4]);
            const [[entry], [line], [exit]] = [
              sharedHouses([centre, near]),
              sharedHouses([near, far]),
              sharedHouses([centre, target]),
            ];
            const box = HOUSES_OF[centre][2];
            const places = placesOf(position, box, digit);
            const isRectangle =
              String(placesOf(position, line, digit)) === String(ascending([near, far])) &&
              placesOf(position, exit, digit).includes(target) &&
              places.length > 1 &&
              sharedHouses(places).length === 1 &&
              places.every((cell) => HOUSES_OF[cell].includes(entry) || HOUSES_OF[cell].includes(exit));
            return isRectangle ? [[line, entry, box].map((house) => digitIn(house, digit))] : [];
          }),
        ),
      ),
    );
  expectSame(
    "empty-rectangle",
    scanned(boundary.EmptyRectangleFound, (calls) => calls.scanEmptyRectangles(511)),
    plain,
  );
});

test("a hidden rectangle confines a digit of one corner in both lines of the opposite one", () => {
  const plain = (position) =>
    RECTANGLES.filter((corners) => boxesOf(corners).size === 2).flatMap((corners) =>
      corners.flatMap((cell, index) => {
        const [digits, opposite] = [position.open[cell], corners[(index + 2) % 4]];
        if (SIZE[digits] !== 2 || (digits & ~position.open[opposite]) !== 0) return [];
        const around = corners.flatMap((corner) => HOUSES_OF[corner]).flatMap((house) => CELLS_OF[house]);
        if (around.some((other) => BITS[digits].includes(position.digits[other] - 1))) return [];
        const isConfined = (bit, line) =>
          String(placesOf(position, line, bit + 1)) ===
          String(CELLS_OF[line].filter((place) => corners.includes(place)));
        return BITS[digits]
          .filter((bit) => HOUSES_OF[opposite].slice(0, 2).every((line) => isConfined(bit, line)))
          .map((bit) => [cell, opposite, bit]);
      }),
    );
  expectSame(
    "hidden-rectangle",
    scanned(boundary.HiddenRectangleFound, (calls) => calls.scanHiddenRectangles()),
    plain,
  );
});

test("an avoidable rectangle has two entries on one side, whose digits fit crosswise on the other", () => {
  const plain = ({ givens, digits, open }) =>
    RECTANGLES.filter((corners) => boxesOf(corners).size === 2 && corners.every((cell) => !givens[cell])).flatMap(
      (corners) =>
        range(4).flatMap((turn) => {
          const [a, b, c, d] = range(4).map((index) => corners[(turn + index) % 4]);
          const fits = (cell, digit) => digit > 0 && (digits[cell] === digit || open[cell] & (1 << (digit - 1)));
          if (!fits(c, digits[a]) || !fits(d, digits[b]) || open[c] + open[d] === 0) return [];
          return [ascending(corners.flatMap((cell) => [cell * 9 + digits[a] - 1, cell * 9 + digits[b] - 1]))];
        }),
    );
  expectSame("avoidable-rectangle", (position) => partlyFilledRectangles(position).map(ascending), plain);
});

test("an SK loop needs as many links as it has cells, and at least 13, with one at each joint", () => {
  const byEase = range(256).sort((a, b) => SIZE[a] - SIZE[b]);
  const plain = (position) =>
    RECTANGLES.filter((corners) => boxesOf(corners).size === 4).flatMap((corners) => {
      const ring = corners.flatMap((from, side) =>
        [from, corners[(side + 1) % 4]].map((corner) =>
          CELLS_OF[HOUSES_OF[from][side % 2]].filter(
            (cell) => cell !== corner && boxesOf([cell, corner]).size === 1 && position.open[cell],
          ),
        ),
      );
      if (ring.flat().length < 13 || ring.some((pair) => pair.length === 0)) return [];
      const joints = range(9).map((bit) => {
        const holders = range(8).filter((pair) => digitsIn(position, ring[pair]) & (1 << bit));
        return byEase.find((chosen) => holders.every((pair) => chosen & ((1 << pair) | (1 << ((pair + 7) % 8)))));
      });
      const links = joints.flatMap((chosen) => BITS[chosen]);
      return links.length === ring.flat().length && new Set(links).size === 8 ? [[...corners, ...joints]] : [];
    });
  expectSame(
    "sk-loop",
    scanned(boundary.SkLoopFound, (calls) => calls.scanSkLoops()),
    plain,
  );
});

test("an exocet's targets are two cells of which each template through the base holds one, and neither would do alone", () => {
  const templatesOf = (position, digit) =>
    range(9).reduce(
      (begun, row) =>
        position.settled[digitIn(row, digit)]
          ? begun
          : begun.flatMap((cells) =>
              placesOf(position, row, digit)
                .filter((next) => !cells.some((cell) => arePeers(cell, next)))
                .map((next) => [...cells, next]),
            ),
      [[]],
    );
  const plain = (position) => {
    const templates = DIGITS.map((digit) => templatesOf(position, digit));
    return BOXES.flatMap((box) => pairsOf(CELLS_OF[box].filter((cell) => SIZE[position.open[cell]] > 1)))
      .filter((base) => sharedHouses(base).length === 2 && SIZE[digitsIn(position, base)] <= 4)
      .flatMap((base) => {
        const byDigit = BITS[digitsIn(position, base)].map((bit) =>
          templates[bit].filter((cells) => base.some((cell) => cells.includes(cell))),
        );
        const through = byDigit.flat();
        const hitsAll = (targets) => through.every((cells) => targets.some((target) => cells.includes(target)));
        return pairsOf(CELLS.filter((cell) => !base.includes(cell) && !hitsAll([cell])))
          .filter(hitsAll)
          .map((targets) => [...base, ...targets, Number(byDigit.every((some) => some.length > 0))]);
      });
  };
  expectSame(
    "exocet",
    scanned(boundary.ExocetFound, (calls) => calls.scanExocets()),
    plain,
  );
});

test("a tridagon has an odd number of diagonals to the left, at most eight guardians and at most four gaps", () => {
  const diagonals = [
    [0, 4, 8],
    [1, 5, 6],
    [2, 3, 7],
    [0, 5, 7],
    [1, 3, 8],
    [2, 4, 6],
  ];
  const squares = pairsOf(range(3)).flatMap((bands) =>
    pairsOf(range(3)).map((stacks) => bands.flatMap((band) => stacks.map((stack) => band * 3 + stack))),
  );
  const cellsOf = (number) => diagonals[number % 6].map((place) => CELLS_OF[18 + Math.floor(number / 6)][place]);
  const plain = ({ open, settled }) =>
    masksOf(3).flatMap((digits) => {
      const isUnplaced = (box) => BITS[digits].every((bit) => !settled[digitIn(18 + box, bit + 1)]);
      const optionsIn = (box) =>
        range(6)
          .map((index) => box * 6 + index)
          .filter((number) => cellsOf(number).every((cell) => SIZE[open[cell] & digits] >= 2));
      const count = (chosen, measure) =>
        chosen.flatMap(cellsOf).reduce((sum, cell) => sum + SIZE[measure(open[cell])], 0);
      return squares
        .filter((boxes) => boxes.every(isUnplaced))
        .flatMap((boxes) =>
          boxes.reduce(
            (begun, box) => begun.flatMap((chosen) => optionsIn(box).map((next) => [...chosen, next])),
            [[]],
          ),
        )
        .filter((chosen) => chosen.filter((number) => number % 6 >= 3).length % 2 === 1)
        .filter(
          (chosen) => count(chosen, (marks) => marks & ~digits) <= 8 && count(chosen, (marks) => digits & ~marks) <= 4,
        )
        .map((chosen) => [digits, ...chosen.flatMap(cellsOf)]);
    });
  expectSame(
    "tridagon",
    scanned(boundary.TridagonFound, (calls) => calls.scanTridagons()),
    plain,
  );
});
