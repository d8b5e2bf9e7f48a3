import { isatty } from "node:tty";
import { Command as Commander, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { KandidatError } from "../core/errors.ts";
import { LANGUAGES, type Language, type Translated } from "../core/language.ts";
import { requirePairings } from "../core/options.ts";
import { type Command, flag, type OptionSpec, oneOf, option } from "./arguments/command.ts";
import { COMMAND_NAMES, GROUPS } from "./arguments/summaries.ts";
import { helpConfiguration, usageError } from "./arguments/usage.ts";
import { detectDisplay, detectLanguage } from "./display.ts";
import { INTERRUPTED_STATUS, Interrupted } from "./io/interrupt.ts";
import { streamPuzzles } from "./io/puzzles.ts";
import { OutputClosed } from "./io/standard-output.ts";
import { expandWildcards } from "./io/wildcards.ts";
import { Session } from "./session.ts";
import type { CreateJob } from "./streaming/job.ts";

const ABOUT: Translated = {
  en: "Solves, explains, rates, generates and prints Sudokus.",
  de: "Löst, erklärt, bewertet, erzeugt und druckt Sudokus.",
};

const EVERYWHERE = [
  flag("--json", { en: "write JSON Lines", de: "JSON Lines ausgeben" }),
  option("--lang <de|en>", oneOf(LANGUAGES), {
    en: "the language (default: that of the system)",
    de: "die Sprache (Standard: die des Systems)",
  }),
];

/** Runs one command line and returns its exit status. */
export async function runProgram(args: string[]): Promise<number> {
  const lang = detectLanguage(args);
  const name = args.find((arg) => COMMAND_NAMES.includes(arg));
  const session = new Session(detectDisplay(lang, args.includes("--json")), name);
  const status = await runCommand(args, session);
  await session.drain();
  return status;
}

async function runCommand(args: string[], session: Session): Promise<number> {
  try {
    await parseAndRun(args, session);
    return session.status;
  } catch (error) {
    if (error instanceof OutputClosed) return session.status;
    if (error instanceof Interrupted) return INTERRUPTED_STATUS;
    session.say(`kandidat: ${describeError(error)[session.display.lang]}`);
    return 2;
  }
}

async function parseAndRun(args: string[], session: Session): Promise<void> {
  let help = "";
  const program = await buildProgram(session, (text) => {
    help += text;
  });
  for (const command of [program, ...program.commands]) {
    command.exitOverride((error) => {
      throw usageError(error, command, args) ?? error;
    });
  }
  // "help" with an unknown name would show the general help without a word about that.
  const isUnknownTopic = args[0] === "help" && !session.command && /^(?!help$)\w/.test(args[1] ?? "");
  try {
    await program.parseAsync(args.slice(isUnknownTopic ? 1 : 0).map(shieldGrid), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return session.write(help);
    session.say(help.trimEnd());
    session.report(2);
  }
}

/** A grid with dashes for blanks may start with one. Indented, it is no option, and reads the same. */
function shieldGrid(arg: string): string {
  return /^-[^a-wyz]{40,}$/i.test(arg) ? ` ${arg}` : arg;
}

function describeError(error: unknown): Translated {
  if (error instanceof KandidatError) return error.messages;
  const detail = process.env.KANDIDAT_DEBUG && error instanceof Error ? error.stack : String(error);
  return {
    en: `An internal error occurred. Please report it with your input: ${detail}`,
    de: `Ein interner Fehler ist aufgetreten. Bitte melden Sie ihn mit Ihrer Eingabe: ${detail}`,
  };
}

async function buildProgram(session: Session, onHelp: (text: string) => void): Promise<Commander> {
  const { lang } = session.display;
  const showHelp = { en: "show this help", de: "diese Hilfe zeigen" }[lang];
  const program = new Commander("kandidat")
    .description(ABOUT[lang])
    .version(manifest.version, "-V, --version", { en: "show the version", de: "die Version zeigen" }[lang])
    .helpOption("-h, --help", showHelp)
    .configureHelp(helpConfiguration(lang))
    .configureOutput({
      outputError: () => {},
      writeOut: onHelp,
      writeErr: onHelp,
    })
    .enablePositionalOptions();
  addOptions(program, EVERYWHERE, lang);
  for (const { heading, commands } of GROUPS) {
    for (const [name, summary] of Object.entries(commands)) {
      const subcommand = program.command(name).description(summary[lang]).helpGroup(heading[lang]);
      if (name === session.command) define(subcommand, await import(`./commands/${name}.ts`), session);
    }
  }
  program.commandsGroup({ en: "Read more:", de: "Nachlesen:" }[lang]);
  program.helpCommand(
    "help [command]",
    { en: "show the help for a command", de: "die Hilfe zu einem Befehl zeigen" }[lang],
  );
  return program;
}

interface CommandFile {
  command: Command;
  createJob: CreateJob<object>;
}

function define(subcommand: Commander, { command, createJob }: CommandFile, session: Session): void {
  const { lang } = session.display;
  if (command.input) subcommand.argument(command.input.usage, command.input.help[lang]);
  addOptions(subcommand, [...command.options, ...EVERYWHERE], lang);
  const examples = command.examples.map((example) => `  ${example}`).join("\n");
  subcommand.addHelpText("after", `\n${{ en: "Examples", de: "Beispiele" }[lang]}:\n${examples}`);
  subcommand.action(async () => {
    const wouldWaitForTyping = command.input?.usage.endsWith("...]") && subcommand.args.length === 0 && isatty(0);
    if (wouldWaitForTyping) subcommand.help({ error: true });
    const [inputs, options] = [subcommand.args.flatMap(expandWildcards), subcommand.opts()];
    const spell = (name: string): string =>
      subcommand.options.find((one) => one.attributeName() === name)?.long ?? name;
    requirePairings({ ...options, json: session.display.json || undefined }, command, spell);
    await (command.run?.(inputs, options, session) ?? streamPuzzles(session, inputs, { createJob, options }));
  });
}

function addOptions(command: Commander, specs: readonly OptionSpec[], lang: Language): void {
  for (const { flags, help, parse } of specs) {
    const option = new Option(flags, help[lang]);
    command.addOption(parse ? option.argParser((text) => parse(text, option.long ?? flags)) : option);
  }
}
