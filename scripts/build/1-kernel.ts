/** The kernel: AssemblyScript compiled to WebAssembly, and shipped as text so that loading it needs no file or bundler. */

import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const OPTIONS = [
  "-O3 --enable simd --noAssert",
  // The kernel allocates nothing and throws nothing.
  "--runtime stub --use abort=",
  // This warns that JavaScript cannot pass vectors, even of functions that it never sees.
  "--disableWarning 112",
].flatMap((words) => words.split(" "));

let binary: Uint8Array | undefined;
const { error } = await asc.main(["kernel/index.ts", "--outFile", "kernel.wasm", ...OPTIONS], {
  stderr: process.stderr,
  writeFile(_name, contents) {
    if (typeof contents !== "string") binary = contents;
  },
});
if (error || !binary) throw error ?? new Error("The compiler wrote no kernel.");

writeFileSync(
  "src/search/binary.generated.ts",
  `// Built from kernel/ by scripts/build/1-kernel.ts.\nexport const KERNEL_BASE64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
