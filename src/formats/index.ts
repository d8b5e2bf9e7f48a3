export { read } from "./read.ts";
export { FORMATS, type Format, type Reading, type ReadOptions } from "./reading.ts";
