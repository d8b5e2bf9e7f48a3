/** The web app: a static site with relative addresses, so that it runs from any folder of any host. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The folders of all packages that ship inside the app. These come by way of CSS and the service worker. */
const bundled = new Set(
  ["@fontsource-variable/atkinson-hyperlegible-next", "@fontsource-variable/source-serif-4", "workbox-core"].map(
    (name) => `node_modules/${name}`,
  ),
);

/** Vite's own list of licences leaves out what only workers import. */
const noteBundledPackages: Plugin = {
  name: "note-bundled-packages",
  buildEnd() {
    for (const id of this.getModuleIds()) {
      const [folder] = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [];
      if (folder) bundled.add(folder);
    }
  },
};

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
}

await build({
  configFile: false,
  root: "src/web",
  base: "./",
  logLevel: "warn",
  worker: { format: "es", plugins: () => [noteBundledPackages] },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The oldest browsers with WebAssembly SIMD, module workers, container queries and `:has()`.
    target: ["chrome111", "firefox121", "safari16.4"],
    // A file inside a script or a style sheet would need a looser content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The PDF code is large, and is loaded only to print.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    noteBundledPackages,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg}"],
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Kandidat",
        short_name: "Kandidat",
        description: "Sudoku: play, get unstuck, learn and print.",
        display: "standalone",
        background_color: "#f7f3ea",
        theme_color: "#f7f3ea",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});

writeFileSync("dist/web/licenses.txt", [...bundled].map(noticeOf).sort().join("\n"));
