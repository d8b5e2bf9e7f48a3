import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** A new project that has the packed package, and of other packages only those that it declares. It needs no network. */
export function installPacked() {
  const project = mkdtempSync(join(tmpdir(), "kandidat-user-"));
  // Without one of its own, a manifest in any folder above would count.
  writeFileSync(join(project, "package.json"), "{}");
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  // A copy without scripts is packed, since `prepare` would build anew under the feet of the other tests.
  const copy = join(project, "copy");
  for (const name of [...manifest.files, "README.md", "LICENSE"]) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const name = execFileSync("npm", ["pack", "--silent"], { cwd: copy, encoding: "utf8", shell: true }).trim();
  const tarball = join(copy, name);

  const installed = join(project, "node_modules/kandidat");
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "-C", installed, "--strip-components=1"]);
  for (const dependency of [...Object.keys(manifest.dependencies), "@types/node"]) linkPackage(dependency, project);
  return { project, tarball, installed };
}

export function linkPackage(name, project) {
  const link = join(project, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(resolve("node_modules", name), link, "junction");
}

/** Runs one of our development tools. Gives nothing if it succeeds, and else what it said. */
export function complaintsOf(tool, args, cwd) {
  const { status, stdout, stderr } = spawnSync(resolve("node_modules/.bin", tool), args, { cwd, encoding: "utf8" });
  return status === 0 ? "" : `${tool} ended with status ${status}.\n${stdout}${stderr}`;
}
