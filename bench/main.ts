/** Times the built command beside other programs, and checks every answer. docs/speed.md describes its use. */

import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { LEVELS, type Level } from "../src/core/level.ts";
import { KANDIDAT, npmPeers, type Program, parsePeer, shellWords } from "./programs.ts";
import { generatedPuzzles, type PuzzleSet, puzzlesFromFile } from "./puzzles.ts";
import { race } from "./race.ts";
import { printResults } from "./report.ts";
import { WORKLOADS, type WorkloadName } from "./workloads.ts";

interface Options {
  peer: string[];
  npm?: string;
  count?: number;
  peerCount?: number;
  every: number;
  repeat: number;
  runs: number;
  level?: Level;
}

const NAMES = Object.keys(WORKLOADS) as WorkloadName[];

const HELP = `
A peer's command runs in a shell, in a fresh folder. The puzzles are on its standard input and in puzzles.txt, and
$COUNT is their number. Its answers are read from answers.txt if it writes that file, or else from standard output.

Examples:
  npm run bench
  npm run bench -- solve hard.txt --peer 'QQWing=qqwing --solve --count-solutions --one-line' --peer-count 200
  npm run bench -- generate --peer 'QQWing=qqwing --generate $COUNT --symmetry rotate180 --one-line' --peer-count 400`;

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 up.");
  return Number(text);
}

/** Returns whether every program ran and Kandidat's answers were right. */
function measure(name: WorkloadName, set: PuzzleSet, options: Options): boolean {
  const workload = WORKLOADS[name];
  const level = options.level && name === "generate" ? ["--level", options.level] : [];
  const words = shellWords(process.execPath, KANDIDAT, name, "--jobs", "1", ...level);
  const ours: Program = { name: "Kandidat", command: `${words} ${workload.flags}` };
  const peers = [...options.peer.map(parsePeer), ...(options.npm ? npmPeers(options.npm) : [])];
  const peerCount = Math.min(options.peerCount ?? Infinity, set.count);
  const entries = [{ ...ours, count: set.count }, ...peers.map((peer) => ({ ...peer, count: peerCount }))];
  console.log(`\n${name}: ${set.title}`);
  return printResults(race(entries, set.puzzles, options.runs), workload, set.puzzles);
}

function puzzleSets(name: WorkloadName, files: string[], options: Options): PuzzleSet[] {
  const count = options.count ?? WORKLOADS[name].defaultCount;
  if (name === "generate") return [{ title: `rotate180, ${options.level ?? "any level"}`, count, puzzles: [] }];
  return files.length > 0
    ? files.map((file) => puzzlesFromFile(file, options))
    : [generatedPuzzles(count, options.repeat)];
}

function run(work: WorkloadName | undefined, files: string[], options: Options): void {
  if (!existsSync(KANDIDAT)) throw new Error("Kandidat is not built. Run: npm run build");
  if (!work && options.peer.length > 0) throw new Error("--peer needs the work that the peer does, such as solve.");
  if (work !== "solve" && options.npm) throw new Error("--npm goes with solve only.");
  if (work && work !== "generate" && options.level) throw new Error("--level goes with generate only.");
  if (work === "generate" && files.length > 0) throw new Error("generate takes no puzzle files.");
  console.log(`${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Node ${process.version}`);
  console.log(
    `Whole processes, one thread, best of ${options.runs}. A ratio is Kandidat's time a puzzle over the peer's.`,
  );
  for (const name of work ? [work] : NAMES) {
    for (const set of puzzleSets(name, files, options)) if (!measure(name, set, options)) process.exitCode = 1;
  }
}

program
  .name("npm run bench --")
  .description("Times Kandidat beside other programs, and checks the answers.")
  .addArgument(new Argument("[work]", "what to time (default: all)").choices(NAMES))
  .argument("[file...]", "puzzles in any format that Kandidat reads (default: generated ones)")
  .option("--peer <name=command>", "another program; may be repeated", (peer, peers: string[]) => [...peers, peer], [])
  .option("--npm <folder>", "a folder in which sudoku, @algorithm.ts/sudoku or sudoku-core is installed")
  .option("--count <n>", "how many puzzles to generate, or to take from a file", positive)
  .option("--peer-count <n>", "give the peers only the first n puzzles", positive)
  .option("--every <n>", "take every n-th puzzle of a file", positive, 1)
  .option("--repeat <n>", "feed the puzzles n times over", positive, 1)
  .option("--runs <n>", "how often to run each program", positive, 3)
  .addOption(new Option("--level <level>", "the level for Kandidat to generate").choices(LEVELS))
  .addHelpText("after", HELP)
  .action(run);

try {
  // npm runs scripts in the package's folder, but paths are meant from where it was called.
  process.chdir(process.env.INIT_CWD ?? ".");
  program.parse();
} catch (error) {
  program.error(`error: ${(error as Error).message}`, { exitCode: 2 });
}
