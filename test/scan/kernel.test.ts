/** Each part of the scanner's kernel against a plain version. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../src/core/bits.ts";
import { Random } from "../../src/core/random.ts";
import { LEAST_AREA, REGION_FIELDS, WHITE } from "../../src/scan/boundary.ts";
import { guess, guessMarks } from "../../src/scan/digits/network.ts";
import { contrastBetween, findLine } from "../../src/scan/grid/lines.ts";
import { plus } from "../../src/scan/grid/plane.ts";
import { cutSquare, quantile, toPyramid, valuesOf } from "../../src/scan/image.ts";
import { pictureKernel } from "../../src/scan/kernel.ts";
import { paint } from "./pictures.ts";

const random = new Random(1);
const between = (least, most) => least + (random.below(10_000) / 10_000) * (most - least);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const clamp = (value, most) => Math.min(Math.max(value, 0), most);
const square = (side, at) => range(side * side).map((index) => at(index % side, Math.floor(index / side)));

function expectClose(found, wanted, tolerance) {
  expect(found.length).toBe(wanted.length);
  const error = wanted.reduce((most, value, at) => Math.max(most, Math.abs(value - found[at])), 0);
  expect(error).toBeLessThan(tolerance);
}

/** Slanted lines on noisy paper, with sides that fill no vector. */
function ruled() {
  const shade = (x, y) => (Math.min((x + y / 7) % 33, (y + x / 9) % 31) < 2 ? 60 : 200) + random.below(12);
  return paint(213, 203, (x, y) => Array(3).fill(shade(x, y)));
}

function samplerOf(gray) {
  const [{ width, height, scale }, values] = [gray, valuesOf(gray).slice()];
  return (point) => {
    const [x, y] = [clamp(point[0] / scale - 0.5, width - 1.001), clamp(point[1] / scale - 0.5, height - 1.001)];
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const part = (col, row) => values[row * width + col] * (1 - Math.abs(x - col)) * (1 - Math.abs(y - row));
    return sum(square(2, (right, down) => part(left + right, top + down))) / WHITE;
  };
}

test.each([
  [203, 201, 1],
  [2603, 7, 2],
  [5202, 10, 3],
])("each level of %i by %i pixels has their mean brightness on white paper", (width, height, scale) => {
  const picture = paint(width, height, () => range(4).map(() => random.below(256)));
  const lightAt = (x, y) => {
    const [red, green, blue, alpha] = picture.data.subarray(4 * (y * width + x));
    return 1 - ((255 - ((77 * red + 150 * green + 29 * blue) >> 8)) * alpha) / 255 ** 2;
  };
  const pyramid = toPyramid(picture);
  expect(pyramid[0].scale).toBe(scale);
  for (const gray of pyramid) {
    const wanted = range(gray.width * gray.height).map((at) => {
      const [left, top] = [at % gray.width, Math.floor(at / gray.width)].map((place) => place * gray.scale);
      return WHITE * mean(square(gray.scale, (x, y) => lightAt(left + x, top + y)));
    });
    expectClose(valuesOf(gray), wanted, 1.5);
  }
});

test("a square has the mean of four samples in each pixel, also beyond the edge", () => {
  for (const gray of toPyramid(ruled())) {
    const sample = samplerOf(gray);
    const [a, b, c, d] = range(4).map(() => [between(-40, 250), between(-40, 250)]);
    const blend = (from, to, share) => plus(plus([0, 0], from, 1 - share), to, share);
    const at = (across, down) => sample(blend(blend(a, b, across / 64), blend(d, c, across / 64), down / 64));
    const wanted = square(32, (col, row) => mean(square(2, (x, y) => at(2 * col + x + 0.5, 2 * row + y + 0.5))));
    expectClose(cutSquare(gray, [a, b, c, d], 32), wanted, 1e-4);
  }
});

test("a quantile is that of the sorted values", () => {
  for (const count of [1, 2, 7, 484, 6400]) {
    const values = Float32Array.from(range(count), () => (random.below(3) ? between(-3, 3) : random.below(2)));
    for (const share of [0, 0.04, 0.5, 0.999]) {
      expect(quantile(values, share)).toBe(values.toSorted()[Math.floor(share * count)]);
    }
  }
});

test("lines have the contrast and the place that their profiles show", () => {
  const [gray] = toPyramid(ruled());
  const sample = samplerOf(gray);
  const contrastAt = (points, aside, step) => {
    const light = (by) => mean(points.map((point) => sample(plus(point, aside, (step + by) / 32))));
    const paper = Math.min(Math.max(light(-4), light(-2)), Math.max(light(2), light(4)));
    return Math.max((paper - (light(-1) + 2 * light(0) + light(1)) / 4) / (paper + 0.05), 0);
  };
  const stretches = [
    [0.09, 0.14, 0.19],
    [0.28, 0.36, 0.44],
    [0.56, 0.68, 0.8],
  ];
  for (let round = 0; round < 40; round++) {
    const [point, along, aside] = [
      [between(0, 180), between(10, 200)],
      [33, between(-5, -2)],
      [-4, 31],
    ];
    const steps = 6 + random.below(11);
    const arm = (way, step) =>
      Math.min(
        ...stretches.map((far) =>
          contrastAt(
            far.map((by) => plus(point, along, way * by)),
            aside,
            step,
          ),
        ),
      );
    const places = range(2 * steps + 1).map((at) => {
      const [step, contrast] = [at - steps, (arm(1, at - steps) + arm(-1, at - steps)) / 2];
      return { step, contrast, merit: Math.sqrt(contrast) * (1 - 0.6 * (step / steps) ** 2) };
    });
    const best = places.reduce((one, other) => (other.merit > one.merit ? other : one), places[steps]);
    const near = places.filter(({ step }) => Math.abs(step - best.step) <= 2);
    const middle =
      sum(near.map(({ step, contrast }) => step * contrast)) / (sum(near.map(({ contrast }) => contrast)) || 1);
    const { offset, contrast } = findLine(gray, point, along, aside, steps / 32);
    expectClose([offset, contrast], [middle / 32, best.contrast], 1e-3);

    const start = plus(point, aside, offset);
    const seen = [0.15, 0.27, 0.39, 0.5, 0.61, 0.73, 0.85].map((share) =>
      Math.max(...[-1, 0, 1].map((step) => contrastAt([plus(start, along, share)], aside, step))),
    );
    const isInside = plus(start, along, 0.5)[1] >= 0 && plus(start, along, 0.5)[1] <= gray.height;
    expect(contrastBetween(gray, start, plus(start, along), aside)).toBeCloseTo(
      isInside ? seen.sort((a, b) => a - b)[1] : 0,
      3,
    );
  }
});

test("the regions of paper are those that a flood fills", () => {
  for (const gray of toPyramid(ruled())) {
    const [{ width, height }, values] = [gray, valuesOf(gray).slice()];
    const valueAt = (x, y) => values[clamp(y, height - 1) * width + clamp(x, width - 1)];
    const pointOf = (at) => [at % width, Math.floor(at / width)];
    const paper = new Set(
      range(values.length).filter((at) => {
        const [x, y] = pointOf(at);
        let around = 0;
        for (let row = y - 7; row <= y + 7; row++)
          for (let col = x - 7; col <= x + 7; col++) around += valueAt(col, row);
        return x > 0 && y > 0 && x < width - 1 && y < height - 1 && values[at] > (0.985 * around) / 225 - 0.002 * WHITE;
      }),
    );
    const wanted = [];
    for (const start of paper) {
      const region = [start];
      paper.delete(start);
      for (const at of region)
        region.push(...[at - 1, at + 1, at - width, at + width].filter((next) => paper.delete(next)));
      if (region.length < LEAST_AREA) continue;
      const points = region.sort((a, b) => a - b).map(pointOf);
      const farthest = (measure) => points.reduce((best, point) => (measure(point) > measure(best) ? point : best));
      const opposite = ([fromX, fromY]) => farthest(([x, y]) => (x - fromX) ** 2 + (y - fromY) ** 2);
      const a = opposite(points[0]);
      const c = opposite(a);
      const [b, d] = [1, -1].map((side) => farthest(([x, y]) => side * (x * (c[1] - a[1]) - y * (c[0] - a[0]))));
      wanted.push(region.length, ...a, ...b, ...c, ...d);
    }
    const address = pictureKernel().findRegions(gray.address);
    const found = new Int32Array(pictureKernel().memory.buffer, address);
    expect(found[0]).toBeGreaterThan(30);
    expect([...found.subarray(1, 1 + found[0] * REGION_FIELDS)]).toEqual(wanted);
  }
});

/** The last layer's scores, by place and channel. */
function plainNetwork(name, view) {
  const { buffer } = new Uint8Array(readFileSync(`src/scan/weights/${name}.bin`));
  let picture = [...view].map((value) => [value]);
  for (let at = 0; ; ) {
    const [inputs, outputs, filter, step, margin, halves] = new Uint16Array(buffer, at, 6);
    const terms = new Float32Array(buffer, at + 12, 2 * outputs);
    const weights = new Int8Array(buffer, at + 12 + 8 * outputs, outputs * filter * filter * inputs);
    at = weights.byteOffset + weights.length;
    const side = Math.sqrt(picture.length);
    const pixel = (x, y) =>
      Math.min(x, y) >= 0 && Math.max(x, y) < side ? picture[y * side + x] : Array(inputs).fill(0);
    const places = (side + 2 * margin - filter) / step + 1;
    const scores = square(places, (col, row) => {
      const covered = square(filter, (x, y) => pixel(col * step + x - margin, row * step + y - margin)).flat();
      const filtered = (output) =>
        covered.reduce((total, value, index) => total + value * weights[output * covered.length + index], 0);
      return range(outputs).map((output) => filtered(output) * terms[output] + terms[outputs + output]);
    });
    if (at === buffer.byteLength) return scores;
    const pool = 1 + halves;
    picture = square(places / pool, (col, row) =>
      range(outputs).map((output) =>
        Math.max(0, ...square(pool, (x, y) => scores[(row * pool + y) * places + col * pool + x][output])),
      ),
    );
  }
}

test("the networks give the odds that they would with floats", () => {
  const viewOf = (size) =>
    Float32Array.from(square(size, (x, y) => Number(Math.abs(x + y / 4 - 20) < 2) + between(-0.3, 0.3)));
  const [digit, marks] = [viewOf(32), viewOf(56)];
  const [scores] = plainNetwork("digits", digit);
  const { labels, turns } = guess(digit);
  const logOdds = (odds) => odds.map((value) => Math.log(value / odds[0]));
  expectClose(
    [...logOdds(labels), ...logOdds(turns)],
    scores.map((score, at) => score - scores[at < 19 ? 0 : 19]),
    0.02,
  );
  const maps = plainNetwork("marks", marks);
  const peaks = range(9).map((channel) => Math.max(...maps.map((place) => place[channel])));
  expectClose(
    guessMarks(marks).map((odds) => 4 + Math.log(odds / (1 - odds))),
    peaks,
    0.02,
  );
});
