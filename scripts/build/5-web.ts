/** The web app: a static site with relative addresses, so that it runs from any folder of any host. */

import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";

await build({
  configFile: false,
  root: "src/web",
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The oldest browsers with WebAssembly SIMD, module workers and container queries.
    target: ["chrome111", "firefox115", "safari16.4"],
    // A file inside a script or a style sheet would need a looser content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The PDF code is large, and is loaded only to print.
    chunkSizeWarningLimit: 2000,
    license: { fileName: "licenses.txt" },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: { globPatterns: ["**/*.{html,js,css,woff2,svg}"], clientsClaim: true, inlineWorkboxRuntime: true },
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
