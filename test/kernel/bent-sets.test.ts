/** The graph's room for bent sets is hard to fill. Here the kernel is built with room for hardly any. */

import { expect, test, vi } from "vitest";
import { steps, verify } from "../../src/index.ts";
import { FIXTURES, stateOf } from "../techniques/support.ts";

vi.mock("../../src/techniques/binary.generated.ts", async () => {
  const { checkedKernel } = await import("./build.ts");
  const edit = ["kernel/techniques/chains/graph.ts", /MOST_BENT_ENDS = \d+/, "MOST_BENT_ENDS = 2"];
  return checkedKernel("kernel/techniques/index.ts", [edit]);
});

function stepsOf(technique) {
  const { position } = FIXTURES.find((fixture) => fixture.technique === technique);
  return steps(stateOf(position), { techniques: [technique] });
}

test("steps says that there may be more where bent sets were left out, and what it lists still holds", () => {
  const result = stepsOf("als-aic");
  expect(result.stopped).toBe(true);
  expect(result.steps.length).toBeGreaterThan(0);
  expect(verify(result)).toMatchObject({ valid: true, steps: result.steps.length });
});

test("a search that has no use for bent sets is complete", () => {
  const result = stepsOf("als-xz");
  expect(result.steps.length).toBeGreaterThan(0);
  expect(result.stopped).toBeUndefined();
});
