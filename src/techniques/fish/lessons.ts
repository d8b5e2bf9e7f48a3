import { cellsOf, constraintDigit, constraintHouse, isMember } from "../../core/constraints.ts";
import type { Translated } from "../../core/language.ts";
import type { Position } from "../../core/position.ts";
import type { Deduction } from "../../core/step.ts";
import { the } from "../../wording/mentions.ts";
import { countOf, paintCount, uncovered } from "../../wording/painting.ts";
import type { Teaching, Telling } from "../../wording/teaching.ts";
import { inWords, phrase, sentences } from "../../wording/wording.ts";

const SIZE_NAMES = ["X-Wing", "Swordfish", "Jellyfish"];

/** "Sashimi Swordfish", "Finned Franken X-Wing". Without its fins a sashimi fish would have a single in its base. */
function nameOf(deduction: Deduction, position: Position, kind: string[]): Translated {
  const cover = countOf(deduction);
  const fins = uncovered(position, cover);
  const isThin = cover.truths.some(
    (truth) => position.members(truth).filter((place) => !fins.includes(place)).length < 2,
  );
  const build = fins.length === 0 ? [] : [isThin ? "Sashimi" : "Finned"];
  const name = [...build, ...kind, SIZE_NAMES[cover.truths.length - 2]].join(" ");
  return { en: name, de: name };
}

function tellFish(deduction: Deduction, position: Position, kind: string[] = []): Telling {
  const { truths, links } = countOf(deduction);
  const digit = constraintDigit(truths[0]);
  const [bases, covers] = [truths.map(constraintHouse), links.map(constraintHouse)];
  const fins = cellsOf(uncovered(position, { truths, links }));
  const one = fins.length === 1;
  const count = inWords(bases.length);
  const base = {
    en: phrase`${the.houses(bases)}, the base, each need their ${digit}.`,
    de: phrase`${the.houses(bases)}, die Basis, brauchen je eine ${digit}.`,
  };
  const whole = {
    en: phrase`All of their places for it lie in ${the.houses(covers)}, the cover. The ${count.en} base houses thus use up the ${digit}s of the ${count.en} cover houses.`,
    de: phrase`Alle ihre Plätze dafür liegen in ${the.houses(covers)}, der Abdeckung. Die ${count.de} Einheiten der Basis verbrauchen damit jede ${digit} der Abdeckung.`,
  };
  const finned = {
    en: phrase`Apart from the ${one ? "fin" : "fins"} ${the.cells(fins)}, their places for it lie in ${the.houses(covers)}, the cover. Either ${one ? "the" : "a"} fin is ${digit}, or the base uses up the ${digit}s of the cover. Both ways rule out any other cell of the cover that sees ${one ? "the" : "every"} fin.`,
    de: phrase`Bis auf die ${one ? "Flosse" : "Flossen"} ${the.cells(fins)} liegen ihre Plätze dafür in ${the.houses(covers)}, der Abdeckung. Entweder steht die ${digit} in ${one ? "der" : "einer"} Flosse, oder die Basis verbraucht jede ${digit} der Abdeckung. Beides schließt jedes weitere Feld der Abdeckung aus, das ${one ? "die Flosse" : "alle Flossen"} sieht.`,
  };
  const overlap = {
    en: "A place in two base houses counts as a fin, because it would serve both.",
    de: "Ein Platz in zwei Einheiten der Basis zählt als Flosse, weil er beide versorgen würde.",
  };
  const cannibal = {
    en: "A place of the base that lies in two cover houses is struck too, because it would use up both.",
    de: "Auch ein Platz der Basis, der in zwei Einheiten der Abdeckung liegt, entfällt, weil er beide verbrauchen würde.",
  };
  const inBases = (place: number): number => truths.filter((truth) => isMember(place, truth)).length;
  return {
    name: nameOf(deduction, position, kind),
    text: sentences(
      base,
      fins.length > 0 ? finned : whole,
      uncovered(position, { truths, links }).some((fin) => inBases(fin) > 1) ? overlap : undefined,
      deduction.eliminations.some((place) => inBases(place) > 0) ? cannibal : undefined,
    ),
  };
}

export function basicFish(size: 2 | 3 | 4): Teaching {
  const count = inWords(size);
  return {
    name: { en: SIZE_NAMES[size - 2], de: SIZE_NAMES[size - 2] },
    summary: {
      en: `In ${count.en} rows, the base, a digit fits only in ${count.en} columns, the cover, so it is struck from the rest of these columns. Rows and columns may swap roles.`,
      de: `In ${count.de} Zeilen, der Basis, passt eine Ziffer nur in ${count.de} Spalten, die Abdeckung. Im Rest dieser Spalten entfällt sie. Zeilen und Spalten können die Rollen tauschen.`,
    },
    paint: paintCount,
    tell: tellFish,
  };
}

export const finnedFish: Teaching = {
  name: { en: "Finned fish", de: "Finned Fish" },
  summary: {
    en: "This fish would be whole but for a fin or two in one box. It still removes those of its candidates that see every fin.",
    de: "Diesem Fisch stehen nur einzelne Flossen in einem Block im Weg. Er streicht noch diejenigen seiner Kandidaten, die alle Flossen sehen.",
  },
  paint: paintCount,
  tell: tellFish,
};

export const frankenFish: Teaching = {
  name: { en: "Franken fish", de: "Franken Fish" },
  summary: {
    en: "In this fish, with or without fins, boxes stand in for some lines of the base or the cover.",
    de: "In der Basis oder Abdeckung dieses Fisches treten Blöcke an die Stelle von Zeilen oder Spalten. Er kann Flossen haben.",
  },
  paint: paintCount,
  tell: (deduction, position) => tellFish(deduction, position, ["Franken"]),
};

export const mutantFish: Teaching = {
  name: { en: "Mutant fish", de: "Mutant Fish" },
  summary: {
    en: "In this fish, with or without fins, the base or the cover mixes rows with columns, and perhaps with boxes.",
    de: "Die Basis oder Abdeckung dieses Fisches mischt Zeilen mit Spalten und womöglich auch mit Blöcken. Er kann Flossen haben.",
  },
  paint: paintCount,
  tell: (deduction, position) => tellFish(deduction, position, ["Mutant"]),
};
