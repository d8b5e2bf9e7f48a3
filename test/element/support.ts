/** A newspaper's site and the host of its scripts, as two origins on this machine. */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

/** The policy that docs/element.md gives, and nothing beyond it but a page's own style sheet. */
const DOCUMENTED = /^Content-Security-Policy: (.*)$/m.exec(readFileSync("docs/element.md", "utf8"))[1];

/** What a page could do to whatever lies in it. */
export const HOSTILE = `
  html { font-size: 5px; direction: rtl; }
  * { box-sizing: content-box; --ink: lime; --paper: lime; --gap: 50px; --enlarge: 4; --target: 5px; --rem: 3px; }
  body, kandidat-sudoku { color: lime; font: italic 900 40px / 5 serif; letter-spacing: 1em; text-align: right;
    text-transform: uppercase; text-indent: 3em; white-space: pre; fill: lime; stroke: lime; }
  button, p, svg, span, section, .board, .button, .root { display: none !important; }`;

async function listening(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

export async function startSite() {
  const files = sirv("dist/element", { dev: true });
  const scripts = await listening((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  const pages = [];
  const site = await listening((request, response) => {
    const [, number, isCss] = /^\/(\d+)(\.css)?$/.exec(request.url) ?? [];
    // A tab is cleaned on it after a test.
    if (request.url === "/icon.svg") return response.end("icon");
    if (!pages[number]) return files(request, response, () => response.writeHead(204).end());
    const { body, css = "", isApart, policy = (usual) => usual } = pages[number];
    if (isCss) return response.writeHead(200, { "Content-Type": "text/css" }).end(css);
    const allowed = DOCUMENTED.replace("https://cdn.example", scripts.origin);
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": policy(`default-src 'none'; style-src 'self'; img-src 'self'; ${allowed}`),
    });
    response.end(`<!doctype html><html lang="en"><title>News</title><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="${number}.css">
      <script type="module" src="${isApart ? scripts.origin : ""}/kandidat.js"></script><main><h1>News</h1>${body}</main>`);
  });
  return {
    /** The address of a new page. With `isApart`, its script comes from the other origin. */
    page: (page) => `${site.origin}/${pages.push(page) - 1}`,
    stop: () => [site, scripts].map(({ stop }) => stop()),
  };
}
