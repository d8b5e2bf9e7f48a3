import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A bundle copies its libraries, so their licences go with it. `sources` are the paths of the files in it. */
export function writeLicences(sources: Iterable<string>, folder: string): void {
  const packageFolders = [...sources].flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/").replace("\0", ""))?.[0] ?? [],
  );
  const notices = [...new Set(packageFolders)].sort().map((path) => {
    const { name, version, license } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
    const file = readdirSync(path).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(path, file), "utf8").trim() : ""}\n`;
  });
  writeFileSync(join(folder, "licences.txt"), notices.join(`\n${"-".repeat(80)}\n\n`));
}
