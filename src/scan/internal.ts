/** Reads a puzzle from a picture, in the steps that the app shows: decode, read, straighten. */

export { straighten } from "./colours.ts";
export { decodeInBrowser } from "./decode/browser.ts";
export { decode } from "./decode/decode.ts";
export { loadNetworks } from "./digits/network.ts";
export type { Corners } from "./grid/mesh.ts";
export { grounded, type Pixels, type Point } from "./image.ts";
export { type UnreadablePicture, unreadable } from "./problems.ts";
export { readPixels, type Scan } from "./read-pixels.ts";
