/** The kernels: AssemblyScript compiled to WebAssembly, and shipped as text so that loading needs no file or bundler. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const OPTIONS = [
  "-O3 --enable simd --noAssert",
  // A kernel frees nothing and throws nothing, so it needs no garbage collector and no `abort`.
  "--runtime stub --use abort=",
  // For the declarations of the exports. The loader that comes with them is not used.
  "--bindings raw",
  // This warns that JavaScript cannot pass vectors, even of functions that it never sees.
  "--disableWarning 112",
].flatMap((words) => words.split(" "));

// In a process of its own, since tsx would spend seconds reading the compiler's source.
const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");

/** The compiler declares the exports as its loader hands them on. Without it, a `bool` and an address are numbers. */
function rawTypes(declarations: string): string {
  const [namespace] = declarations.split(/(?<=^}$)/m);
  return namespace.replaceAll("): boolean;", "): 0 | 1;").replace(/__(Internref|Record)\d+(<\w+>)?/g, "number");
}

function compile(entry: string, target: string): void {
  const folder = mkdtempSync(join(tmpdir(), "kandidat-"));
  const output = join(folder, "kernel.wasm");
  execFileSync(process.execPath, [compiler, entry, "--outFile", output, ...OPTIONS], { stdio: "inherit" });
  const binary = readFileSync(output);
  const declarations = readFileSync(join(folder, "kernel.d.ts"), "utf8");
  rmSync(folder, { recursive: true });
  const lines = [
    `// Built from ${entry} by scripts/build/1-kernel.ts.`,
    rawTypes(declarations),
    "export type KernelExports = typeof __AdaptedExports;",
    `export const KERNEL_BASE64: string = "${binary.toString("base64")}";\n`,
  ];
  writeFileSync(target, lines.join("\n"));
}

// A module each, so that a bundle that only solves carries neither chains nor the scanner.
compile("kernel/index.ts", "src/solver/binary.generated.ts");
compile("kernel/techniques/index.ts", "src/techniques/binary.generated.ts");
compile("kernel/scan/index.ts", "src/scan/binary.generated.ts");
compile("kernel/rating/index.ts", "src/rating/se/binary.generated.ts");
