import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { kandidat, MAIN, PLAIN_ENV } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";
import { WORKED_EXAMPLE, WORKED_SOLUTION, withCell } from "../support/puzzles.ts";

const MISTYPED = withCell(WORKED_EXAMPLE, 0, 1);
const CLASHING = withCell(WORKED_EXAMPLE, 0, 6);
const EMPTY = ".".repeat(81);

describe("solve", () => {
  test("writes one line a puzzle into a pipe, and the worst status", () => {
    expect(kandidat(["solve", WORKED_EXAMPLE])).toMatchObject({
      status: 0,
      stdout: `${WORKED_SOLUTION}\n`,
      stderr: "",
    });
    const improper = kandidat(["solve"], { input: [MISTYPED, WORKED_EXAMPLE, CLASHING, EMPTY].join("\n"), env: {} });
    expect([improper.status, improper.lines]).toEqual([1, ["none", WORKED_SOLUTION, "conflict", "multiple"]]);
  });

  test("takes any mix of inputs, and names what it cannot read", () => {
    const input = [WORKED_EXAMPLE, WORKED_EXAMPLE.slice(1), WORKED_EXAMPLE].join("\n");
    const { status, lines, stderr } = kandidat(["solve", "missing.sdm", "-", WORKED_EXAMPLE], { input });
    expect([status, lines]).toEqual([
      2,
      ["unreadable", WORKED_SOLUTION, "unreadable", WORKED_SOLUTION, WORKED_SOLUTION],
    ]);
    expect(stderr).toMatch(/^missing\.sdm: .*no such file.*\nline 2: .*80/);
  });

  test("takes a grid that starts with a dash for a grid, not for an option", () => {
    expect(kandidat(["solve", WORKED_EXAMPLE.replaceAll(".", "-")]).lines).toEqual([WORKED_SOLUTION]);
  });

  test("counts", () => {
    expect(kandidat(["solve", EMPTY, "--count", 50]).lines).toEqual(["multiple 50"]);
  });
});

describe("verify", () => {
  const path = () => kandidat(["explain", "examples/sudoku.dat", "--json"]).records()[0];

  test("gives one verdict a line", () => {
    const honest = path();
    const shortened = { ...honest, steps: honest.steps.slice(-1) };
    const input = `${JSON.stringify(honest)}\n\n${JSON.stringify(shortened)}\n`;
    const result = kandidat(["verify", "--json"], { input });
    expect([result.status, result.records()]).toMatchObject([1, [{ valid: true }, { valid: false, step: 1 }]]);
  });

  test("reads what PowerShell redirects", () => {
    const input = Buffer.from(`\ufeff${JSON.stringify(path())}\r\n`, "utf16le");
    expect(kandidat(["verify"], { input }).stdout).toMatch(/^Valid/);
  });

  test.each(["", "1. Hidden single: …\n"])("does not pass the input %j", (input) => {
    expect(kandidat(["verify"], { input })).toMatchObject({ status: 2, stdout: "unreadable\n" });
  });
});

test("explain fails when the allowed techniques do not finish", () => {
  const { status, lines } = kandidat(["explain", "examples/sudoku.dat", "--technique", "single"]);
  expect([status, lines.at(-2)]).toEqual([1, expect.stringMatching(/go no further/)]);
});

test("the language follows the flag, then the locale", () => {
  const first = (args, env) => kandidat(["explain", WORKED_EXAMPLE, ...args], { env }).lines[1];
  expect(first([], { LC_ALL: "de_AT.UTF-8" })).toMatch(/^1\. Versteckter Kandidat/);
  expect(first(["--lang=en"], { LC_ALL: "de_AT.UTF-8" })).toMatch(/^1\. Hidden single/);
  expect(first([], { LC_ALL: "fr_FR.UTF-8" })).toMatch(/^1\. Hidden single/);
});

test.each([
  [["sovle"], /no command "sovle". Did you mean solve/],
  [["solve", "--cuont", "1"], /no option --cuont. Did you mean --count/],
  [
    ["techniques", "--jobs", "2", "--lang", "de"],
    /Option --jobs gibt es nicht. Mehr dazu zeigt „kandidat techniques --help“/,
  ],
  [["--colour=red", "solve"], /no option --colour\. See "kandidat --help"/],
  [["techniques", "fish"], /too many arguments/],
  [["solve", "--count"], /--count needs a value/],
  [["solve", "--jobs", "0"], /--jobs must be a whole number from 1/],
  [["solve", "--jobs", "x", "--lang", "de"], /muss eine ganze Zahl/],
  [["solve", "--lang", "fr"], /--lang must be en or de/],
  [["explain", "--technique", "x-wong"], /"x-wong"/],
  [["explain", "--method", "paper", "--technique", "single"], /does not go with/],
  [[], /Usage/],
])("wrong usage %j gets a message and status 2", (args, message) => {
  expect(kandidat(args, { input: WORKED_EXAMPLE })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("every command has help in both languages", () => {
  const names = kandidat(["--help"]).stdout.match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  const files = readdirSync("src/cli/commands").map((file) => file.replace(".ts", ""));
  expect(names.toSorted()).toEqual([...files, "help"].sort());
  for (const name of names.filter((name) => name !== "help")) {
    expect(kandidat([name, "--help", "--lang", "de"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Aufruf:.*Beispiele:/s),
    });
  }
});

describe.skipIf(process.platform !== "linux" || lacks("script"))("on a terminal", () => {
  const onTerminal = (args, env = { NO_COLOR: "1" }) => {
    const command = [process.execPath, MAIN, ...args].map((word) => `'${word}'`).join(" ");
    const options = { env: { ...PLAIN_ENV, TERM: "xterm", ...env }, encoding: "utf8" };
    return spawnSync("script", ["-qec", command, "/dev/null"], options).stdout.replaceAll("\r", "");
  };

  test("a solution is a labelled grid, in colour unless that is switched off", () => {
    expect(onTerminal(["solve", WORKED_EXAMPLE])).toContain("1 │ 9  6  7 │ 8  1  5 │ 3  2  4 │");
    expect(onTerminal(["solve", WORKED_EXAMPLE], {})).toContain("\x1b[1m6");
  });

  test.each(["dedupe", "filter", "solve", "inspect", "rate"])("%s passes no escape code of a name on", (command) => {
    const shown = onTerminal([command, `${WORKED_EXAMPLE} Sunday\x1b[2J\x9b2J`]);
    expect(shown).toContain("Sunday");
    for (const code of ["\x1b[2J", "\x9b"]) expect(shown).not.toContain(code);
  });

  test("suspects and differences are marked without colour", () => {
    expect(onTerminal(["solve", CLASHING])).toMatch(/1 │ \[6\] !6!/);
    expect(onTerminal(["solve", EMPTY])).toMatch(/\d\/\d.*several solutions/s);
  });

  test("steps are drawn, singles are listed, and everything fits 80 columns", () => {
    const shown = onTerminal(["explain", "examples/sudoku.dat"]);
    expect(shown).toMatch(/Hidden pair\n.*\(\*\d\d -\d+\)/s);
    expect(shown).toMatch(/\d+\. \d in r\dc\d: only place in box/);
    expect(Math.max(...shown.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  test("a command without input shows its usage instead of waiting", () => {
    expect(onTerminal(["solve"])).toMatch(/Usage: kandidat solve/);
  });
});

test("nine rows as nine arguments are one grid", () => {
  expect(kandidat(["convert", ...WORKED_EXAMPLE.match(/.{9}/g)]).lines).toEqual([WORKED_EXAMPLE]);
});

test.each([
  [["help", "slove"], /no command "slove"/],
  [["generate", "--clues", "30-20"], /--clues must be/],
  [["generate", "--clues", "82"], /--clues must be/],
  [["generate", "--seed="], /--seed must be/],
  [["hint", WORKED_EXAMPLE, "--progress", WORKED_EXAMPLE.slice(1)], /^--progress, line 1: /],
  [["hint", `4${WORKED_EXAMPLE.slice(1)}`], /your own\? .* --progress/],
])("%j is answered with what to mend", (args, message) => {
  expect(kandidat(args).stderr).toMatch(message);
});

test("a level may be named in German", () => {
  const [german, english] = ["sehr schwer", "expert"].map((level) =>
    kandidat(["generate", "--seed", 1, "--level", level]),
  );
  expect([german.status, german.lines]).toEqual([0, english.lines]);
});
