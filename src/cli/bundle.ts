/** What the command line's bundle offers to the two small files in launch/. */

export { runProgram } from "./program.ts";
export { work } from "./work.ts";
