import { constraintDigit, constraintHouse } from "../../core/constraints.ts";
import { the } from "../../wording/mentions.ts";
import { countOf, paintCount, paintScan } from "../../wording/painting.ts";
import type { Teaching } from "../../wording/teaching.ts";
import { allOf, inWords, phrase, sentences } from "../../wording/wording.ts";

const SIZE_NAMES = {
  2: { en: "pair", de: "Zwilling" },
  3: { en: "triple", de: "Drilling" },
  4: { en: "quad", de: "Vierling" },
  5: { en: "quint", de: "Fünfling" },
} as const;

type Size = keyof typeof SIZE_NAMES;

export function nakedSubset(size: Size): Teaching {
  const count = inWords(size);
  return {
    name: { en: `Naked ${SIZE_NAMES[size].en}`, de: `Entblößter ${SIZE_NAMES[size].de}` },
    summary: {
      en: `In one house, ${count.en} cells hold only ${count.en} digits between them, so these are struck from its other cells.`,
      de: `In ${count.de} Felder einer Einheit passen zusammen nur ${count.de} Ziffern. In den übrigen Feldern der Einheit entfallen diese.`,
    },
    paint: paintCount,
    tell(deduction) {
      const { truths: cells, links } = countOf(deduction);
      const [house, digits] = [constraintHouse(links[0]), links.map(constraintDigit)];
      return {
        text: sentences({
          en: phrase`Only ${allOf(digits)} fit in ${the.cells(cells)}. These ${count.en} cells need ${size === 2 ? "both" : `all ${count.en}`} digits, so no other cell of ${the.house(house)} can have one of them.`,
          de: phrase`In ${the.cells(cells)} passen nur ${allOf(digits)}. Diese ${count.de} Felder brauchen ${size === 2 ? "beide" : `alle ${count.de}`} Ziffern, sodass für die anderen Felder von ${the.house(house)} keine davon übrig bleibt.`,
        }),
      };
    },
  };
}

export function hiddenSubset(size: Size): Teaching {
  const count = inWords(size);
  return {
    name: { en: `Hidden ${SIZE_NAMES[size].en}`, de: `Versteckter ${SIZE_NAMES[size].de}` },
    summary: {
      en: `In one house, ${count.en} digits fit in only ${count.en} cells between them, so all other digits are struck from these cells.`,
      de: `In einer Einheit passen ${count.de} Ziffern zusammen nur in ${count.de} Felder. Dort entfallen alle anderen Ziffern.`,
    },
    paint: paintScan,
    tell(deduction) {
      const { truths, links: cells } = countOf(deduction);
      const [house, digits] = [constraintHouse(truths[0]), truths.map(constraintDigit)];
      return {
        text: sentences({
          en: phrase`In ${the.house(house)} the digits ${allOf(digits)} fit only in ${the.cells(cells)}. They fill these ${count.en} cells in some order, which leaves no room there for any other digit.`,
          de: phrase`In ${the.house(house)} passen die Ziffern ${allOf(digits)} nur in ${the.cells(cells)}. Sie füllen diese ${count.de} Felder in irgendeiner Reihenfolge, sodass dort keine andere Ziffer Platz hat.`,
        }),
      };
    },
  };
}
