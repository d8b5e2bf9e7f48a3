/** Callers without a type checker can pass anything, so every public function reads its options through here. */

import { KandidatError, quoted, requireChoice, requireInteger, wrongOption } from "./errors.ts";
import { LANGUAGES, type Language, type LanguageOptions, listAll } from "./language.ts";
import { likeliest } from "./spelling.ts";

/** Throws a `KandidatError` that names the option, if the value is wrong. */
export type OptionRule = (option: string, value: unknown) => unknown;

/** A rule for every option but `lang`, so that an option without one fails compilation. */
export type OptionRules<Options> = Readonly<Record<Exclude<keyof Options, "lang">, OptionRule>>;

export const aBoolean: OptionRule = (option, value) => {
  if (typeof value !== "boolean") throw wrongOption(option, value, { en: "true or false", de: "true oder false" });
};

export const aFunction: OptionRule = (option, value) => {
  if (typeof value !== "function") throw wrongOption(option, value, { en: "a function", de: "eine Funktion" });
};

export const aString: OptionRule = (option, value) => {
  if (typeof value !== "string") throw wrongOption(option, value, { en: "a string", de: "eine Zeichenkette" });
};

const anAmount: OptionRule = (option, value) => {
  if (typeof value === "number" && value >= 0) return;
  throw wrongOption(option, value, { en: "a number from 0 up", de: "eine Zahl ab 0" });
};

export function anInteger(least: number, most?: number): OptionRule {
  return (option, value) => requireInteger(option, value, least, most);
}

export function aChoice(choices: readonly (string | number)[]): OptionRule {
  return (option, value) => requireChoice(option, value, choices);
}

/** For an option whose value the function checks itself, as it takes it apart. */
export const checkedLater: OptionRule = () => {};

/** For options that extend `Limits`. */
export const LIMIT_RULES = { maxWork: anAmount, shouldStop: aFunction } as const;

/** What people call an option before they have read its name. The first that a function has is suggested. */
const NEAR_MEANINGS: Readonly<Record<string, RegExp>> = {
  lang: /^(language|locale)$/,
  level: /^(difficulty|grade)$/,
  shouldStop: /^(timelimit|timeout|deadline|signal|cancel)$/,
  maxWork: /^(timelimit|timeout|deadline|shouldstop)$/,
  minutes: /^(time|duration)$/,
  count: /^(n|number|amount|limit|max)$/,
  clues: /^(givens|hints)$/,
  er: /^(se|rating)$/,
  jobs: /^(threads|workers|concurrency)$/,
  from: /^format$/,
  to: /^format$/,
  paper: /^(page)?size$/,
};

/**
 * A checked copy of the options, with `lang` filled in. What is `null` is left out, so that defaults apply.
 * `elsewhere` says what to write in place of a flag that the command line has and this function has not.
 */
export function readOptions<Options extends object>(
  given: Options | null | undefined,
  rules: NoInfer<OptionRules<Options>>,
  elsewhere: Readonly<Record<string, string>> = {},
): Options & { lang: Language } {
  const options: Record<string, unknown> = {};
  if (!isAbsent(given)) {
    if (typeof given !== "object" || Array.isArray(given)) {
      throw wrongOption("options", given, {
        en: 'an object such as { lang: "de" }',
        de: 'ein Objekt wie { lang: "de" }',
      });
    }
    for (const name in given) {
      if (name === "lang" || Object.hasOwn(rules, name) || given[name] == null) continue;
      throw unknownOption(name, [...Object.keys(rules), "lang"], elsewhere);
    }
    // By the rules' names, since the methods and getters of a class are not enumerated.
    for (const name in rules) {
      const value = (given as Record<string, unknown>)[name];
      if (value == null) continue;
      (rules as Record<string, OptionRule>)[name](name, value);
      options[name] = value;
    }
  }
  options.lang = requireChoice("lang", (given as { lang?: unknown } | undefined)?.lang ?? "en", LANGUAGES);
  return options as Options & { lang: Language };
}

export interface Pairings<Name extends string = string> {
  /** For an option, the one without which it means nothing. */
  needs?: Partial<Record<Name, Name>>;
  /** For an option, those that do not go with it. */
  conflicts?: Partial<Record<Name, readonly Name[]>>;
}

/** `spell` writes an option's name as its user does. */
export function requirePairings(options: object, { needs, conflicts }: Pairings, spell = (name: string) => name): void {
  const given = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : name));
  for (const name of given) {
    const [needed, rival] = [needs?.[name], conflicts?.[name]?.find((other) => given.includes(other))];
    if (rival) {
      const [one, other] = [name, rival].map(spell);
      throw new KandidatError("invalid-option", {
        en: `${one} does not go with ${other}.`,
        de: `${one} verträgt sich nicht mit ${other}.`,
      });
    }
    if (needed && !given.includes(needed)) {
      const [one, other] = [name, needed].map(spell);
      throw new KandidatError("invalid-option", { en: `${one} needs ${other}.`, de: `${one} setzt ${other} voraus.` });
    }
  }
}

/** For a function whose only option is `lang`. */
export function readLanguage(given: LanguageOptions | null | undefined): Language {
  return readOptions(given, {}).lang;
}

function unknownOption(name: string, known: string[], elsewhere: Readonly<Record<string, string>>): KandidatError {
  const typed = name.slice(0, 100).toLowerCase().replace(/[-_ ]/g, "");
  const spellings = known.map((option) => option.toLowerCase());
  const guess = Object.hasOwn(elsewhere, name)
    ? elsewhere[name]
    : (Object.keys(NEAR_MEANINGS).find((option) => known.includes(option) && NEAR_MEANINGS[option].test(typed)) ??
      known[spellings.indexOf(likeliest(typed, spellings) ?? "")]);
  return new KandidatError("unknown-option", {
    en: `There is no option ${quoted(name, "en")}.${guess ? ` Did you mean ${guess}?` : ""} This function takes ${listAll(known, "en")}.`,
    de: `Eine Option ${quoted(name, "de")} gibt es nicht.${guess ? ` Meinten Sie ${guess}?` : ""} Diese Funktion kennt ${listAll(known, "de")}.`,
  });
}

/** `puzzles.map(solve)` passes an index in the place of the options. */
function isAbsent(options: unknown): options is null | undefined {
  return options == null || (Number.isInteger(options) && (options as number) >= 0);
}
