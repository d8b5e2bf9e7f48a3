import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { KandidatError } from "../../core/errors.ts";
import { type Command, type FlagsOf, integer, option } from "../arguments/command.ts";
import { watchForInterrupt } from "../io/interrupt.ts";
import { reasonOf } from "../io/system-error.ts";
import { jsonLine } from "../streaming/job.ts";

const HOST = "127.0.0.1";
/** A browser keeps games by address, so the port stays the same from run to run. */
const DEFAULT_PORT = 8181;

const OPTIONS = [
  option("--port <n>", integer(0, 65535), {
    en: `the port to listen on; 0 takes a free one (default: ${DEFAULT_PORT})`,
    de: `der Port; 0 nimmt einen freien (Standard: ${DEFAULT_PORT})`,
  }),
];

type Flags = FlagsOf<typeof OPTIONS>;

export const command: Command<Flags> = {
  options: OPTIONS,
  examples: ["kandidat serve", "kandidat serve --port 0"],
  async run(_inputs, { port = DEFAULT_PORT }, session) {
    const { json, lang } = session.display;
    const server = createServer(filesOf(appFolder()));
    await listen(server, port);
    try {
      const interrupted = new Promise<void>(watchForInterrupt);
      const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      await session.write(json ? jsonLine({ url }) : `${url}\n`);
      session.say(
        {
          en: "Open this address in a browser. Ctrl-C ends the server.",
          de: "Öffnen Sie diese Adresse im Browser. Strg-C beendet den Server.",
        }[lang],
      );
      await interrupted;
    } finally {
      server.close().closeAllConnections();
    }
  },
};

/** This code runs from dist/cli, beside dist/web. */
function appFolder(): string {
  const folder = fileURLToPath(new URL("../web", import.meta.url));
  if (existsSync(`${folder}/index.html`)) return folder;
  throw new KandidatError("no-web-app", {
    en: `The web app is missing from "${folder}". Run "npm run build" to make it.`,
    de: `Die Web-App fehlt in „${folder}“. „npm run build“ erzeugt sie.`,
  });
}

/** Each request looks at the disk anew, so a build that runs meanwhile does no harm. */
function filesOf(folder: string): RequestListener {
  const serve = serveStatic(folder, { acceptRanges: false, redirect: false, setHeaders });
  return (request, response) =>
    serve(request, response, (error) => {
      // Some mail programs escape the "#" of a link to a puzzle, which then arrives as a path.
      const fragment = /^\/%23(p[\w%&=.+-]*)$/.exec(request.url ?? "")?.[1];
      if (response.headersSent) response.destroy();
      else if (fragment) response.writeHead(302, { Location: `/#${fragment}`, "Content-Length": 0 }).end();
      else response.writeHead(error?.status ?? 404, { "Content-Length": 0 }).end();
    });
}

/** The names of assets change with their contents. Everything else is asked for again, so that updates arrive. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader(
    "Cache-Control",
    basename(dirname(path)) === "assets" ? "max-age=31536000, immutable" : "no-cache",
  );
  response.setHeader("X-Content-Type-Options", "nosniff");
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const reason = isTaken ? { en: "it is in use", de: "Er ist schon belegt" } : reasonOf(error);
    throw new KandidatError("cannot-listen", {
      en: `Cannot listen on port ${port}: ${reason.en}. Choose another with --port.`,
      de: `Port ${port} lässt sich nicht öffnen: ${reason.de}. Wählen Sie mit --port einen anderen.`,
    });
  }
}
