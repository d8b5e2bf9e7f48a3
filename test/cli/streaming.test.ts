import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { kandidat, MAIN, PLAIN_ENV, scratchFolder } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";
import { puzzlesOf, WORKED_EXAMPLE, WORKED_SOLUTION } from "../support/puzzles.ts";

const puzzles = puzzlesOf({ count: 60 });
const input = [...puzzles.slice(0, 30), "1".repeat(80), ".".repeat(81), ...puzzles.slice(25)].join("\n");
const isPosix = process.platform !== "win32";

function shell(line, options = {}) {
  const env = { ...PLAIN_ENV, KANDIDAT: `'${process.execPath}' '${MAIN}'` };
  return spawnSync("sh", ["-c", line.replaceAll("kandidat", env.KANDIDAT)], { env, encoding: "utf8", ...options });
}

function start(args) {
  return spawn(process.execPath, [MAIN, ...args], { env: PLAIN_ENV });
}

test.each(["solve", "rate", "explain", "normalize", "dedupe"])(
  "%s writes the same bytes for any number of jobs",
  (command) => {
    const one = kandidat([command, "--jobs", 1], { input });
    const three = kandidat([command, "--jobs", 3], { input, env: {} });
    expect(one.lines.length).toBeGreaterThanOrEqual(60);
    expect([three.stdout, three.stderr, three.status]).toEqual([one.stdout, one.stderr, 2]);
  },
);

test("--skip leaves out the first results", () => {
  expect(kandidat(["solve", "--skip", 29], { input }).lines).toEqual(kandidat(["solve"], { input }).lines.slice(29));
});

test.each(["table", "opensudoku"])("a resumed convert --to %s adds no second header", (to) => {
  const [whole, rest] = [0, 59].map((skip) =>
    kandidat(["convert", "--to", to, "--skip", skip], { input: puzzles.join("\n") }),
  );
  expect(rest.stdout.match(/[\d.]{81}/g)).toHaveLength(to === "table" ? 2 : 1);
  expect(whole.stdout.endsWith(rest.stdout)).toBe(true);
});

test("results stay in step with their input along a pipe", () => {
  const solved = kandidat(["solve"], { input: ["1".repeat(81), input, "1"].join("\n") });
  const { lines, status } = kandidat(["convert"], { input: solved.stdout });
  expect([lines, status]).toEqual([solved.lines.map((line) => (line.length === 81 ? line : "unreadable")), 2]);
});

test("dedupe keeps the header of a table", () => {
  const rows = ["id,puzzle,progress", ...[0, 1, 0].map((index, id) => `${id},${puzzles[index]},${puzzles[index]}`)];
  expect(kandidat(["dedupe"], { input: rows.join("\n") }).lines).toEqual(rows.slice(0, 3));
  expect(kandidat(["dedupe", "--skip", 1], { input: rows.join("\n") }).lines).toEqual([rows[2]]);
});

test("a line is answered while the input stays open", async () => {
  const child = start(["solve"]);
  child.stdin.write(`${WORKED_EXAMPLE}\n`);
  expect(String(await once(child.stdout, "data"))).toBe(`${WORKED_SOLUTION}\n`);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

describe.skipIf(!isPosix)("a run that is cut short", () => {
  test("by Ctrl-C leaves whole lines and says how to resume", async () => {
    const child = start(["generate", "--seed", "1", "--jobs", "2", "--count", "100000000"]);
    const said = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].on("data", (chunk) => {
        said[name] += chunk;
      });
    }
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect(said.stdout).toMatch(/^([\d.]{81}\n)+$/);
    expect(said.stderr).toContain(`add --count ${1e8 - said.stdout.length / 82} --skip ${said.stdout.length / 82}.`);
  });

  test("by Ctrl-C ends even in the middle of one endless puzzle", async () => {
    const child = start(["solve", "--count", "1000000000000", "--jobs", "1"]);
    child.stdin.write(`${WORKED_EXAMPLE}\n`);
    await once(child.stdout, "data");
    child.stdin.write(`${".".repeat(81)}\n`, () => setTimeout(() => child.kill("SIGINT"), 200));
    // Just as a computation starts, the signal has its default effect. A shell reports both as 130.
    expect([
      [130, null],
      [null, "SIGINT"],
    ]).toContainEqual(await once(child, "exit"));
  });

  test.each(["SIGINT", "SIGTERM"])("by one %s ends although the reader has stalled", async (signal) => {
    const child = start(["generate", "--seed", "1", "--jobs", "1", "--count", "100000000"]);
    const { stdout } = child;
    // Nothing is read, so the pipe is full soon after our own buffer is.
    stdout.on("readable", () => {});
    await expect.poll(() => stdout.readableLength, { timeout: 60_000 }).toBeGreaterThan(stdout.readableHighWaterMark);
    await pause(1500);
    child.kill(signal);
    expect([
      [130, null],
      [null, signal],
    ]).toContainEqual(await once(child, "exit"));
    stdout.destroy();
  });

  test("by a closed pipe ends quietly", () => {
    expect(shell("kandidat generate --seed 1 --count 100000000 | head -1")).toMatchObject({
      stdout: `${puzzles[0]}\n`,
      stderr: "",
    });
  });

  test("by a file that cannot grow leaves whole lines", () => {
    const line = "trap '' XFSZ; ulimit -f 2; kandidat generate --seed 1 --count 60 > out; echo $?; cat out";
    const [status, ...lines] = shell(line, { cwd: scratchFolder() }).stdout.split("\n");
    expect([status, lines.pop()]).toEqual(["2", ""]);
    expect(lines).toEqual(puzzles.slice(0, Math.max(1, lines.length)));
  });

  test.skipIf(!existsSync("/dev/full")).each([`solve ${WORKED_EXAMPLE}`, "--help", "rate --help", "--version"])(
    "by a full disk says so and fails: %s",
    (args) => {
      expect(shell(`kandidat ${args} > /dev/full`)).toMatchObject({
        status: 2,
        stderr: "kandidat: Cannot write the output: the disk is full.\n",
      });
    },
  );
});

test
  .skipIf(!isPosix)
  .each([
    "convert a.svg >> a.svg",
    "solve < a.svg >> a.svg",
    "dedupe - link.svg >> a.svg",
    "draw a.svg -o a.svg",
    "classroom a.svg >> a.svg",
    "convert '*.svg' >> a.svg",
    `hint ${WORKED_EXAMPLE} --progress a.svg >> link.svg`,
    "generate --near a.svg >> a.svg",
    "generate --pattern a.svg >> a.svg",
    "print a.svg -o ./link.svg",
  ])("the input is never the output: %s", (args) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.svg"), WORKED_EXAMPLE);
  const run = shell(`ln -s a.svg link.svg; ulimit -f 100; kandidat ${args}`, { cwd });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("is both input and output") });
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toBe(WORKED_EXAMPLE);
});

describe.skipIf(!isPosix || lacks("parallel"))("under GNU parallel", () => {
  const inParallel = (line) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "puzzles.sdm"), `${puzzles.join("\n")}\n`);
    return shell(`export PARALLEL_HOME=.; ${line}`, { cwd: folder }).stdout;
  };

  test("rate gives what a single run gives", () => {
    const recipe = `parallel --quote --keep-order --pipe -N 25 kandidat rate --json --jobs 1 < puzzles.sdm`;
    expect(inParallel(recipe)).toBe(kandidat(["rate", "--json"], { input: puzzles.join("\n") }).stdout);
  });

  test("so does a seeded generate", () => {
    const recipe =
      "seq 0 20 59 | parallel --quote --keep-order kandidat generate --seed 1 --skip {} --count 20 --jobs 1";
    expect(inParallel(recipe)).toBe(`${puzzles.join("\n")}\n`);
  });
});
