/** What a file in commands/ exports as `command`, and the pieces to describe its options with. */

import { KandidatError, requireChoice, requireInteger } from "../../core/errors.ts";
import type { Translated } from "../../core/language.ts";
import type { Pairings } from "../../core/options.ts";
import type { Session } from "../session.ts";

/** Turns the text into the option's value, or throws a `KandidatError`. */
export type Parse<Value> = (text: string, flag: string) => Value;

export interface OptionSpec<Spelling extends string = string, Value = unknown> {
  /** As commander writes them: "--count <n>", "-o, --output <file>", "--no-keep-symmetry". */
  flags: Spelling;
  help: Translated;
  parse?: Parse<Value>;
}

export function flag<Spelling extends string>(flags: Spelling, help: Translated): OptionSpec<Spelling, boolean> {
  return { flags, help };
}

export function option<Spelling extends string, Value>(
  flags: Spelling,
  parse: Parse<Value>,
  help: Translated,
): OptionSpec<Spelling, Value> {
  return { flags, help, parse };
}

/** What commander makes of these options: "--time-limit <seconds>" gives `timeLimit`, and "--no-details" `details`. */
export type FlagsOf<Specs extends readonly OptionSpec[]> = {
  [Spec in Specs[number] as KeyOf<Spec["flags"]>]?: Spec extends OptionSpec<string, infer Value> ? Value : never;
};

type KeyOf<Spelling> = Spelling extends `${string}--${infer Name} <${string}`
  ? CamelCase<Name>
  : Spelling extends `--no-${infer Name}`
    ? CamelCase<Name>
    : Spelling extends `--${infer Name}`
      ? CamelCase<Name>
      : never;

type CamelCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

export interface Command<Flags = object> extends Pairings<(keyof Flags & string) | "json"> {
  /** The arguments, if it takes any. */
  input?: { usage: string; help: Translated };
  /** Beside --json, --lang and --help, which every command has. */
  options: readonly OptionSpec[];
  /** Whole command lines, shown under the help. */
  examples: readonly string[];
  /** By default, the input's puzzles are streamed through the file's `createJob`. */
  run?(inputs: string[], flags: Flags, session: Session): Promise<void>;
}

export const PUZZLES: Command["input"] = {
  usage: "[input...]",
  help: {
    en: "files, pictures, grids or links; standard input if there is none, or for -",
    de: "Dateien, Bilder, Gitter oder Links; ohne Angabe oder für - die Standardeingabe",
  },
};

export const anyText: Parse<string> = (text) => text;

export function integer(least: number, most?: number): Parse<number> {
  return (text, flag) => requireInteger(flag, /^\d+$/.test(text) ? Number(text) : text, least, most);
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): Parse<Choice> {
  return (text, flag) => requireChoice(flag, choices.find((choice) => String(choice) === text) ?? text, choices);
}

/** A positive number of seconds, with a decimal point or comma. */
export const seconds: Parse<number> = (text, flag) => {
  const value = /^\d*[.,]?\d+$/.test(text) ? Number(text.replace(",", ".")) : 0;
  if (value > 0) return value;
  throw new KandidatError("invalid-option", {
    en: `${flag} must be a number of seconds above 0, not "${text}".`,
    de: `${flag} muss eine Anzahl von Sekunden über 0 sein, nicht „${text}“.`,
  });
};

/** PowerShell hands `a,b` over as "a b", so spaces part a list too. */
export const commaSeparated: Parse<string[]> = (text) => text.trim().split(/\s*,\s*|\s+/);

const MOST_WORDS_A_NAME = 8;

/** The same for names that may hold spaces, such as "hidden pair". Each takes as many words as make a name. */
export function listOf<Name>(parseName: Parse<Name>): Parse<Name[]> {
  const namesIn = (words: string[], flag: string): Name[] => {
    let refusal: unknown;
    for (let count = Math.min(words.length, MOST_WORDS_A_NAME); count > 0; count--) {
      let name: Name;
      try {
        name = parseName(words.slice(0, count).join(" "), flag);
      } catch (error) {
        refusal ??= error;
        continue;
      }
      return [name, ...namesIn(words.slice(count), flag)];
    }
    if (refusal) throw refusal;
    return [];
  };
  return (text, flag) => text.split(",").flatMap((part) => namesIn(part.trim().split(/\s+/), flag));
}
