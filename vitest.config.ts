import { defineConfig } from "vitest/config";

/** These put other kernels in the place of ours, or need one that has not started yet. */
const WITH_FRESH_MODULES = ["test/kernel/*.test.ts", "test/solver/loading.test.ts"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    // For a slow machine that has other work. A test that passes never waits for these.
    testTimeout: 400_000,
    hookTimeout: 400_000,
    // A worker keeps its modules, its compiled code and its browser from one file to the next.
    isolate: false,
    execArgv: [
      // Most of what the tests make is garbage at once.
      "--max-semi-space-size=64",
      // Most code runs briefly here, so that compiling it at its best would cost more than it saves.
      "--max-inlined-bytecode-size-cumulative=120",
      "--no-turbo-loop-peeling",
    ],
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: WITH_FRESH_MODULES,
          // Vite would reach every imported name through a getter, which slows the searches down.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: [`--import=${new URL("test/support/typescript.js", import.meta.url)}`],
        },
      },
      {
        extends: true,
        test: { name: "fresh", include: WITH_FRESH_MODULES, setupFiles: ["test/support/fresh-modules.ts"] },
      },
    ],
  },
});
