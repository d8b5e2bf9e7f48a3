/** The kernel: AssemblyScript compiled to WebAssembly, and shipped as text so that loading it needs no file or bundler. */

import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const OPTIONS = [
  "-O3",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--noAssert",
  "--use",
  "abort=",
  "--disableWarning",
  "112",
];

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
