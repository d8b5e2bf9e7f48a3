/** The kernel: AssemblyScript compiled to WebAssembly, and shipped as text so that loading it needs no file or bundler. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const OPTIONS = [
  "-O3 --enable simd --noAssert",
  // The kernel allocates nothing and throws nothing.
  "--runtime stub --use abort=",
  // This warns that JavaScript cannot pass vectors, even of functions that it never sees.
  "--disableWarning 112",
].flatMap((words) => words.split(" "));

// In a process of its own, since tsx would spend seconds reading the compiler's source.
const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
const folder = mkdtempSync(join(tmpdir(), "kandidat-"));
const output = join(folder, "kernel.wasm");
execFileSync(process.execPath, [compiler, "kernel/index.ts", "--outFile", output, ...OPTIONS], { stdio: "inherit" });
const binary = readFileSync(output);
rmSync(folder, { recursive: true });

writeFileSync(
  "src/search/binary.generated.ts",
  `// Built from kernel/ by scripts/build/1-kernel.ts.\nexport const KERNEL_BASE64: string = "${binary.toString("base64")}";\n`,
);
