import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { generateOne } from "../../src/index.ts";
import { WORKED_EXAMPLE, withCell } from "../support/puzzles.ts";
import { askForHint, button, shows, typeIn } from "../web/support/app.ts";
import { eventually, inBrowser } from "../web/support/browser.ts";
import { complaintsOf, installPacked, linkPackage } from "./support.ts";

let packed: ReturnType<typeof installPacked>;
beforeAll(() => {
  packed = installPacked();
});
afterAll(() => rmSync(packed.project, { recursive: true, force: true }));

const STRICT = "--noEmit --strict --target es2023 --module nodenext --types node".split(" ");
const compile = (files) => complaintsOf("tsc", [...STRICT, ...files], packed.project);

test("publint has no complaint", () => {
  expect(complaintsOf("publint", ["--strict", packed.tarball])).toBe("");
});

test("the types are right for ES modules and for bundlers", () => {
  expect(complaintsOf("attw", [packed.tarball, "--profile", "esm-only", "--no-definitely-typed"])).toBe("");
});

test("CommonJS can require it", () => {
  const program = `console.log(require("kandidat").solve("${WORKED_EXAMPLE}").status, typeof require("kandidat/formats").read)`;
  const run = spawnSync(process.execPath, ["--input-type=commonjs"], { input: program, cwd: packed.project });
  expect(String(run.stdout)).toBe("unique function\n");
});

test("the programs in the docs compile as strict TypeScript", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))];
  const files = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)]
        .filter(([, program]) => /from "kandidat/.test(program))
        .map(([, program], index) => {
          const file = `${basename(page, ".md")}-${index + 1}.mts`;
          writeFileSync(join(packed.project, file), program);
          return file;
        }),
    );
  expect(files.length).toBeGreaterThan(10);
  expect(compile(files)).toBe("");
});

describe("the element in React", () => {
  const app = () => join(packed.project, "react");

  test("passes the type check and builds", () => {
    cpSync("test/package/react", app(), { recursive: true });
    for (const name of ["react", "react-dom", "@types/react", "@types/react-dom"]) linkPackage(name, packed.project);
    const options = "--noEmit --strict --jsx react-jsx --module preserve --target es2023".split(" ");
    expect(complaintsOf("tsc", [...options, "main.tsx"], app())).toBe("");
    expect(complaintsOf("vite", ["build"], app())).toBe("");
  });

  test("can be imported on a server", () => {
    const run = spawnSync(process.execPath, ["--input-type=module"], {
      input: 'import "kandidat/element";',
      cwd: packed.project,
    });
    expect([run.status, String(run.stderr)]).toEqual([0, ""]);
  });

  inBrowser("once built", (open) => {
    test("follows its props, gives a hint, and reports a move", async () => {
      const server = createServer(sirv(join(app(), "dist"))).listen(0, "127.0.0.1");
      onTestFinished(() => server.close());
      await once(server, "listening");
      const page = await open(`http://127.0.0.1:${server.address().port}/`);
      const [first, second] = ["2027-02-01", "2027-02-02"].map((date) => generateOne({ seed: "react", date }));
      await shows(page, first.puzzle);
      await button(page, "Tomorrow").click();
      await shows(page, second.puzzle);
      await askForHint(page);
      const empty = second.puzzle.indexOf(".");
      await page.keyboard.press("Escape");
      await typeIn(page, empty, second.solution[empty]);
      await eventually(() => page.locator("output").textContent()).toBe(
        withCell(second.puzzle, empty, second.solution[empty]),
      );
    });
  });
});
