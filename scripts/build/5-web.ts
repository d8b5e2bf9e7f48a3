/** The web app: a static site with relative addresses, so that it runs from any folder of any host. */

import { buildSync } from "esbuild";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { BROWSERS, noteSources } from "../bundling.ts";
import { writeLicences } from "../licences.ts";

/** The files that ship inside the app. These first ones come by way of CSS and the service worker. */
const sources = [
  "node_modules/@fontsource-variable/atkinson-hyperlegible-next",
  "node_modules/@fontsource-variable/source-serif-4",
  "node_modules/workbox-core",
];

/**
 * A worker learns of a module's imports only once it has fetched it, so small shared files arrive in many rounds.
 * The tasks that every game waits for are one file each, with all that they import and no earlier one has.
 */
const WHOLE_TASKS = [
  { name: "read", test: /tasks.read\.ts$/, priority: 1 },
  { name: "hint", test: /tasks.(hint|path)\.ts$/ },
];

await build({
  configFile: false,
  root: "src/web",
  base: "./",
  logLevel: "warn",
  worker: {
    format: "es",
    plugins: () => [noteSources(sources)],
    rolldownOptions: { output: { codeSplitting: { groups: WHOLE_TASKS } } },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: BROWSERS,
    // A file inside a script or a style sheet would need a looser content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The PDF code is large, and is loaded only to print.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    noteSources(sources),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,woff2,svg}"],
        clientsClaim: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        importScripts: ["share-target.js"],
      },
      manifest: {
        name: "Kandidat",
        short_name: "Kandidat",
        description: "Sudoku: play, get unstuck, learn and print.",
        display: "standalone",
        background_color: "#f7f3ea",
        theme_color: "#f7f3ea",
        share_target: {
          action: "./share",
          method: "POST",
          enctype: "multipart/form-data",
          params: { files: [{ name: "picture", accept: ["image/*"] }] },
        },
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});

buildSync({ entryPoints: ["src/web/scan/share-target.ts"], bundle: true, minify: true, outdir: "dist/web" });

writeLicences(sources, "dist/web");
