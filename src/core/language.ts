export const LANGUAGES = ["en", "de"] as const;

export type Language = (typeof LANGUAGES)[number];

/** One value a language, so that a missing translation fails compilation. */
export type Translated<T = string> = Readonly<Record<Language, T>>;

export interface LanguageOptions {
  /** The language of sentences. Keys and enumerated values never change with it. Default: `"en"`. */
  lang?: Language;
}

type ListType = "conjunction" | "disjunction";

/** `Intl.ListFormat` knows them too, but takes longer to start than most hints take. */
const LAST_SEPARATORS: Record<ListType, Translated> = {
  conjunction: { en: " and ", de: " und " },
  disjunction: { en: " or ", de: " oder " },
};

/** What stands between the items of a list and before its last one, for lists of things that are not strings. */
export function listSeparators(type: ListType, lang: Language): [between: string, last: string] {
  return [", ", LAST_SEPARATORS[type][lang]];
}

function list(type: ListType, items: readonly (string | number)[], lang: Language): string {
  const [between, last] = listSeparators(type, lang);
  return items.length < 2 ? items.join("") : items.slice(0, -1).join(between) + last + items.at(-1);
}

/** "1, 2 and 3". */
export function listAll(items: readonly (string | number)[], lang: Language): string {
  return list("conjunction", items, lang);
}

/** "1, 2 or 3". */
export function listAny(items: readonly (string | number)[], lang: Language): string {
  return list("disjunction", items, lang);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
