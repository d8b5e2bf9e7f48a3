/** Gives each file our modules anew, with their own kernels. The kernels' compiler stays loaded, and warm. */

import { globSync } from "tinyglobby";
import { afterAll, vi } from "vitest";

afterAll(() => {
  for (const kernel of globSync("src/**/binary.generated.ts", { absolute: true })) vi.doUnmock(kernel);
  vi.resetModules();
});
