import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { kandidat } from "../support/cli.ts";
import { serve } from "./support/browser.ts";

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

/** `fetch` would tidy the path before sending it. */
async function request(path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(server.url).port, path, headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("it serves the app on the loopback address, and lets updates through", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await request("/");
  expect(page.headers).toMatchObject({
    "content-type": expect.stringMatching(/^text\/html/),
    "cache-control": "no-cache",
  });
  expect((await request("/sw.js")).headers["cache-control"]).toBe("no-cache");
  const [, script] = /src="\.(\/assets\/.*?\.js)"/.exec(page.body);
  expect((await request(script)).headers["content-type"]).toMatch(/javascript/);
});

test.each(["/../cli/main.js", "/../../package.json", "/%2e%2e/%2e%2e/package.json", "/assets/", "/%"])(
  "%s is not served",
  async (path) => {
    expect((await request(path)).status).toBe(404);
  },
);

test.each(["bytes=500-100", "bytes=999999999-", "lines=1"])("the range %s gets the whole page", async (range) => {
  expect(await request("/", { range })).toMatchObject({ status: 200, body: (await request("/")).body });
});

test("a file that changes or goes is served as it is now", async () => {
  const file = "dist/web/changing.txt";
  onTestFinished(() => rmSync(file, { force: true }));
  for (const content of ["short", "a good deal longer"]) {
    writeFileSync(file, content);
    expect((await request("/changing.txt")).body).toBe(content);
  }
  rmSync(file);
  expect((await request("/changing.txt")).status).toBe(404);
});

test("a port that is taken is named", () => {
  const { port } = new URL(server.url);
  const { status, stderr } = kandidat(["serve", "--port", port, "--lang", "de"]);
  expect(status).toBe(2);
  expect(stderr).toContain(`Port ${port} lässt sich nicht öffnen: Er ist schon belegt.`);
});

test("--json gives the address as a record, and Ctrl-C is the regular end", async () => {
  const other = await serve("--json");
  expect(JSON.parse(other.url)).toEqual({ url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/) });
  expect(await other.stop()).toEqual([0, null]);
});
