/** The product's kernels check no index. Here they are built to, and given work that reaches their largest tables. */

import { expect, test, vi } from "vitest";
import { Budget } from "../../src/core/budget.ts";
import { TECHNIQUES } from "../../src/core/catalogue.ts";
import { toSheet } from "../../src/core/input.ts";
import { Position } from "../../src/core/position.ts";
import { instantiate } from "../../src/core/wasm.ts";
import { explain, generate, rate, rateLevel, solve, steps } from "../../src/index.ts";
import { nextStep } from "../../src/rating/se/searches.ts";
import { guessMarks } from "../../src/scan/digits/network.ts";
import { scan } from "../../src/scan/index.ts";
import { KERNEL_BASE64 as SOLVER } from "../../src/solver/binary.generated.ts";
import { solveLines } from "../../src/solver/index.ts";
import { FINDERS } from "../../src/techniques/finders.ts";
import { FIXTURES, NESTED } from "../rating/fixtures.ts";
import { paint, photograph } from "../scan/pictures.ts";
import { FIXTURES as PATTERNS } from "../techniques/support.ts";

const build = vi.hoisted(() => async (entry, edits?) => (await import("./build.ts")).checkedKernel(entry, edits));

vi.mock("../../src/solver/binary.generated.ts", () => build("kernel/index.ts"));
vi.mock("../../src/rating/se/binary.generated.ts", () => build("kernel/rating/index.ts"));
vi.mock("../../src/techniques/binary.generated.ts", () => build("kernel/techniques/index.ts"));
// Fences stay where they are, so no memory may be used again.
vi.mock("../../src/scan/binary.generated.ts", () =>
  build("kernel/scan/index.ts", [["kernel/scan/index.ts", /heap\.reset\(\);/, ""]]),
);

const EMPTY = ".".repeat(81);

test("a kernel that leaves its buffer traps", () => {
  const kernel = instantiate(SOLVER, { host: { solutionFound() {}, workDone() {} } });
  expect(() => kernel.solveLines(1000, 82)).toThrow(/unreachable/);
});

test("the solver stays within its buffers", () => {
  expect(solve(EMPTY, { count: 1000 })).toMatchObject({ status: "multiple", solutions: 1000 });
  const made = [...generate({ seed: 1, count: 300, symmetry: "none" })];
  const { bytes } = solveLines(new TextEncoder().encode(made.map(({ puzzle }) => `${puzzle}\n`).join("")));
  expect(new TextDecoder().decode(bytes)).toBe(made.map(({ solution }) => `${solution}\n`).join(""));
});

test("the rating stays within its buffers", () => {
  for (const { puzzle, se } of FIXTURES.filter(({ se }) => se.er < 9.5)) {
    expect(rate(puzzle)).toMatchObject({ se, level: rateLevel(puzzle).level });
  }
  const [{ cells, tenths }] = NESTED;
  const candidates = cells.trim().split(/\s+/);
  const position = Position.of(
    toSheet({ puzzle: candidates.map((one) => (one[1] ? "." : one)).join(""), candidates }, "en"),
  );
  expect(nextStep(position, { budget: new Budget(), mostTenths: Infinity }).tenths).toBe(tenths);
});

test("the techniques stay within their buffers", () => {
  for (const { technique, position } of PATTERNS) {
    const [first] = FINDERS[technique](position, { budget: new Budget(), exhaustive: true });
    expect(first.technique).toBe(technique);
  }
  for (const { puzzle } of FIXTURES.filter(({ se }) => se.er > 7 && se.er < 9.2)) {
    expect(explain(puzzle).status).toBe("solved");
  }
  const { puzzle } = FIXTURES.find(({ se }) => se.er > 8 && se.er < 9);
  expect(explain(puzzle, { short: true, maxWork: 100_000 }).status).toBe("solved");
  // No position has more candidates than the empty grid.
  for (const technique of TECHNIQUES) {
    expect(steps(EMPTY, { techniques: [technique], maxWork: 20_000 }).steps).toEqual([]);
  }
});

test("the scanner stays within its buffers", async () => {
  // An empty grid goes through every search, and a chessboard of pixels has the most runs of paper.
  const ruled = paint(275, 275, (x, y) => Array(3).fill(Math.min(x % 30, y % 30) < 2 ? 0 : 255));
  expect(await scan(photograph(ruled))).toMatchObject({ cause: "noDigits" });
  expect(await scan(paint(2601, 107, (x, y) => Array(3).fill(255 * ((x ^ y) & 2))))).toMatchObject({ cause: "noGrid" });
  expect(Math.max(...guessMarks(new Float32Array(56 * 56)))).toBeLessThan(0.5);
});
