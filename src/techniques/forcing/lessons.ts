import { cellOf, constraintDigit, constraintHouse, digitOf, isCellConstraint } from "../../core/constraints.ts";
import type { Position } from "../../core/position.ts";
import { subjectOf } from "../../core/proof.ts";
import type { Deduction } from "../../core/step.ts";
import { the } from "../../wording/mentions.ts";
import type { Teaching, Telling } from "../../wording/teaching.ts";
import { anyOf, phrase, sentences, type Wording } from "../../wording/wording.ts";
import { EVERY_CASE_FAILS, runsEmpty, tellCases } from "./details.ts";
import { casesOf, emptiedIn, paintNet, placedIn } from "./picture.ts";
import { sumUpCase } from "./summary.ts";

function telling(deduction: Deduction, position: Position, start: Wording, ...reasoning: Wording[]): Telling {
  const victim = the.candidate(deduction.eliminations[0], "eliminate");
  const outcome = { en: phrase`That rules out the ${victim}.`, de: phrase`Das schließt die ${victim} aus.` };
  return { start, text: sentences(...reasoning), details: () => tellCases(casesOf(deduction), position, { outcome }) };
}

function tellContradiction(deduction: Deduction, position: Position): Telling {
  const [only] = casesOf(deduction).cases;
  const supposed = subjectOf(only.suppose);
  const [cell, digit] = [the.cellOf(supposed, "special"), digitOf(supposed)];
  const end = emptiedIn(only);
  return telling(
    deduction,
    position,
    {
      en: phrase`Suppose ${cell} is ${digit}, and follow what happens.`,
      de: phrase`Nehmen Sie an, dass in ${cell} die ${digit} steht, und verfolgen Sie, was das erzwingt.`,
    },
    { en: phrase`Suppose ${cell} were ${digit}.`, de: phrase`Angenommen, in ${cell} stünde die ${digit}.` },
    sumUpCase(only),
    end === undefined
      ? EVERY_CASE_FAILS
      : {
          en: phrase`That ends in a contradiction: ${runsEmpty(end)}.`,
          de: phrase`Das endet in einem Widerspruch, denn ${runsEmpty(end)}.`,
        },
  );
}

function tellForcing(deduction: Deduction, position: Position): Telling {
  const { truth = 0, cases } = casesOf(deduction);
  const starts = cases.map((each) => placedIn(each)[0]);
  const [victim] = deduction.eliminations;
  const intro = isCellConstraint(truth)
    ? {
        en: phrase`The cell ${the.cell(truth)} holds ${anyOf(starts.map(digitOf))}.`,
        de: phrase`In ${the.cell(truth)} steht ${anyOf(starts.map(digitOf))}.`,
      }
    : {
        en: phrase`In ${the.house(constraintHouse(truth))} the ${constraintDigit(truth)} stands in ${the.anyCellOf(starts)}.`,
        de: phrase`In ${the.house(constraintHouse(truth))} steht die ${constraintDigit(truth)} in ${the.anyCellOf(starts)}.`,
      };
  const chains = cases.map(placedIn).map(([start, ...forced]) =>
    forced.length === 0
      ? {
          en: phrase`The ${the.candidate(start)} sees the ${the.candidate(victim)} directly.`,
          de: phrase`Die ${the.candidate(start)} sieht die ${the.candidate(victim)} direkt.`,
        }
      : {
          en: phrase`The ${the.candidate(start)} forces ${the.candidates(forced)}.`,
          de: phrase`Aus der ${the.candidate(start)} ${forced.length === 1 ? "folgt" : "folgen"} ${the.candidates(forced)}.`,
        },
  );
  const start = sentences(intro, {
    en: "Follow each of these cases, and see what they all rule out.",
    de: "Verfolgen Sie jeden dieser Fälle, und achten Sie darauf, was sie alle ausschließen.",
  });
  return telling(deduction, position, start, intro, ...chains, {
    en: phrase`Each case rules out the ${the.candidate(victim)}.`,
    de: phrase`Jeder dieser Fälle schließt die ${the.candidate(victim)} aus.`,
  });
}

export const template: Teaching = {
  name: { en: "Template", de: "Template" },
  summary: {
    en: "A digit must stand nine times, once in every house. A place that none of these arrangements uses is struck.",
    de: "Eine Ziffer muss neunmal stehen, einmal in jeder Einheit. Wo keine dieser Anordnungen hinkommt, entfällt sie.",
  },
  paint: paintNet,
  tell(deduction, position) {
    const { text, ...rest } = tellContradiction(deduction, position);
    const [digit, cell] = [digitOf(deduction.eliminations[0]), cellOf(deduction.eliminations[0])];
    const intro = {
      en: phrase`No arrangement of all nine ${digit}s uses ${the.cell(cell)}.`,
      de: phrase`Keine Anordnung, die die ${digit} neunmal unterbringt, nutzt ${the.cell(cell)}.`,
    };
    return { text: sentences(intro, text), ...rest };
  },
};

export const nishio: Teaching = {
  name: { en: "Nishio", de: "Nishio" },
  summary: {
    en: "Supposing a candidate, and following only that digit, leaves some house without it. So the candidate is false.",
    de: "Nimmt man einen Kandidaten an und verfolgt nur diese Ziffer, fehlt ihr in einer Einheit der Platz. Also ist er falsch.",
  },
  paint: paintNet,
  tell: tellContradiction,
};

export const cellForcing: Teaching = {
  name: { en: "Cell forcing chains", de: "Cell Forcing Chains" },
  summary: {
    en: "Each candidate of one cell starts a chain, and all of the chains strike the same candidate.",
    de: "Von jedem Kandidaten eines Feldes geht eine Kette aus, und alle Ketten streichen denselben Kandidaten.",
  },
  paint: paintNet,
  tell: tellForcing,
};

export const houseForcing: Teaching = {
  name: { en: "House forcing chains", de: "House Forcing Chains" },
  summary: {
    en: "Each place of a digit in one house starts a chain, and all of the chains strike the same candidate.",
    de: "Von jedem Platz einer Ziffer in einer Einheit geht eine Kette aus, und alle Ketten streichen denselben Kandidaten.",
  },
  paint: paintNet,
  tell: tellForcing,
};

export const dynamicForcing: Teaching = {
  name: { en: "Dynamic forcing net", de: "Dynamic Forcing Net" },
  summary: {
    en: "Supposing a candidate forces digits that build on each other and end in a contradiction. So the candidate is false.",
    de: "Ein angenommener Kandidat erzwingt Ziffern, die aufeinander aufbauen und in einem Widerspruch enden. Also ist er falsch.",
  },
  paint: paintNet,
  tell: tellContradiction,
};

export const nestedForcing: Teaching = {
  name: { en: "Nested forcing net", de: "Nested Forcing Net" },
  summary: {
    en: "This net needs further nets on its way to the contradiction. Nested deeply enough, it solves every puzzle.",
    de: "Dieses Netz braucht auf dem Weg zum Widerspruch weitere Netze. Tief genug geschachtelt löst es jedes Rätsel.",
  },
  paint: paintNet,
  tell: tellContradiction,
};
