export const LANGUAGES = ["en", "de"] as const;

export type Language = (typeof LANGUAGES)[number];

/** One value a language, so that a missing translation fails compilation. */
export type Translated<T = string> = Readonly<Record<Language, T>>;

export interface LanguageOptions {
  /** The language of sentences. Keys and enumerated values never change with it. Default: `"en"`. */
  lang?: Language;
}

const AND: Translated = { en: "and", de: "und" };
const OR: Translated = { en: "or", de: "oder" };

/** "1, 2 and 3". Intl.ListFormat would do, but its output differs between runtimes and it is slow to load. */
export function listAll(items: readonly (string | number)[], lang: Language): string {
  return joinWith(items, AND[lang]);
}

/** "1, 2 or 3". */
export function listAny(items: readonly (string | number)[], lang: Language): string {
  return joinWith(items, OR[lang]);
}

function joinWith(items: readonly (string | number)[], word: string): string {
  let list = "";
  for (let index = 0; index < items.length; index++) {
    list += `${index === 0 ? "" : index < items.length - 1 ? ", " : ` ${word} `}${items[index]}`;
  }
  return list;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
