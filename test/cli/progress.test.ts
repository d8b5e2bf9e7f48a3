import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { MAIN, PLAIN_ENV } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";

const EMPTY = ".".repeat(81);
/** So that a search is slow on the fastest machine too. */
const RACING_CLOCK = "data:text/javascript,const now=performance.now.bind(performance);performance.now=()=>50*now()";

describe.skipIf(process.platform !== "linux" || lacks("script"))("a slow puzzle on a terminal", () => {
  test.each([
    ["solve", EMPTY, "--count 1000000000000"],
    ["steps", `${EMPTY} `.repeat(200), "--technique nested-forcing --jobs 1"],
  ])("%s shows how long it has searched, and Ctrl-C ends it", async (...words) => {
    const command = `exec '${process.execPath}' --import '${RACING_CLOCK}' '${MAIN}' ${words.join(" ")}`;
    const terminal = spawn("script", ["-qec", command, "/dev/null"], { env: { ...PLAIN_ENV, TERM: "xterm" } });
    let shown = "";
    terminal.stdout.on("data", (data) => {
      shown += data;
      if (/ · \d+ s/.test(shown) && terminal.stdin.writable) terminal.stdin.end("\x03");
    });
    const [status] = await once(terminal, "close");
    expect(shown).toMatch(/\rSearching · \d+ s/);
    expect(status).toBe(130);
  });

  test.each(["scan", "hint --reveal 1"])("%s says that it reads a picture, and takes that back", (name) => {
    const command = `'${process.execPath}' '${MAIN}' ${name} examples/photo.jpg | cat`;
    const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { env: { ...PLAIN_ENV, TERM: "xterm" } });
    expect(String(stdout)).toContain("\rReading the picture\x1b[K\r\x1b[K");
  });
});
