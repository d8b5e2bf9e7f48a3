/** Serves a built checkout: its app as `kandidat serve` does, and its custom element on a bare page. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import serveStatic from "serve-static";

export interface Build {
  app: string;
  /** A page whose query gives the element's attributes. Missing if the build has no element. */
  element?: string;
  /** Whether its player can ask "why not". */
  asksWhy: boolean;
  close(): void;
}

const ELEMENT_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<script type="module" src="kandidat.js"></script>
<kandidat-sudoku></kandidat-sudoku>
<script>
  for (const pair of new URLSearchParams(location.search)) document.querySelector("kandidat-sudoku").setAttribute(...pair);
</script>`;

export async function serveBuild(folder: string): Promise<Build> {
  const command = spawn(process.execPath, [join(folder, "dist/cli/main.js"), "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [app] = await Promise.race([once(command.stdout, "data"), once(command, "exit").then(() => [])]);
  if (!app) throw new Error(`${folder} has no app to serve. Run "npm run build" there.`);
  const files = join(folder, "dist/element");
  const serve = serveStatic(files);
  const server = createServer((request, response) =>
    serve(request, response, () => response.writeHead(200, { "Content-Type": "text/html" }).end(ELEMENT_PAGE)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    app: String(app).trim(),
    element: existsSync(files) ? `http://127.0.0.1:${(server.address() as AddressInfo).port}/` : undefined,
    asksWhy: existsSync(join(folder, "src/web/play/questions")),
    close() {
      command.kill("SIGINT");
      server.close().closeAllConnections();
    },
  };
}
