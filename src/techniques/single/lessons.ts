import { cellOf, constraintHouse, digitOf } from "../../core/constraints.ts";
import type { Digit } from "../../core/geometry.ts";
import { type Blockers, blockersOf, neededGone } from "../../wording/blockers.ts";
import { the } from "../../wording/mentions.ts";
import { countOf, paintCount, paintScan } from "../../wording/painting.ts";
import type { Teaching } from "../../wording/teaching.ts";
import { allOf, phrase, sentences, type Wording } from "../../wording/wording.ts";

export const fullHouse: Teaching = {
  name: { en: "Full house", de: "Letztes Feld" },
  summary: {
    en: "A row, column or box has one empty cell left. The one digit that it lacks goes there.",
    de: "In einer Zeile, einer Spalte oder einem Block ist nur noch ein Feld frei. Dort steht die einzige fehlende Ziffer.",
  },
  paint: paintCount,
  tell(deduction) {
    const house = constraintHouse(countOf(deduction).truths[0]);
    const [cell, digit] = [cellOf(deduction.placements[0]), digitOf(deduction.placements[0])];
    return {
      text: {
        en: phrase`${the.house(house)} lacks only the ${digit}, so it goes in the last empty cell: ${the.place(cell)}.`,
        de: phrase`In ${the.house(house)} fehlt nur noch die ${digit}, also gehört sie in das letzte freie Feld: ${the.place(cell)}.`,
      },
    };
  },
};

export const hiddenSingle: Teaching = {
  name: { en: "Hidden single", de: "Versteckter Kandidat" },
  summary: {
    en: "A digit fits in only one cell of a row, column or box, so it goes there.",
    de: "Eine Ziffer passt in einer Zeile, einer Spalte oder einem Block nur noch in ein Feld, also steht sie dort.",
  },
  paint: paintScan,
  tell(deduction, position) {
    const cover = countOf(deduction);
    const house = constraintHouse(cover.truths[0]);
    const [cell, digit] = [cellOf(deduction.placements[0]), digitOf(deduction.placements[0])];
    return {
      text: sentences(
        {
          en: phrase`${the.house(house)} still needs its ${digit}.`,
          de: phrase`In ${the.house(house)} fehlt noch die ${digit}.`,
        },
        ...whyNotElsewhere(digit, blockersOf(position, neededGone(position, cover))),
        {
          en: phrase`That leaves only ${the.place(cell)}.`,
          de: phrase`Für die ${digit} bleibt nur ${the.place(cell)}.`,
        },
      ),
    };
  },
};

function whyNotElsewhere(digit: Digit, { rays, struck }: Blockers): Wording[] {
  const told: Wording[] = [];
  if (rays.length > 0) {
    const houses = the.houses(rays.map((ray) => ray.house));
    const one = rays.length === 1;
    told.push({
      en: phrase`${houses} already ${one ? "has" : "have"} one.`,
      de: phrase`${houses} ${one ? "hat" : "haben"} schon eine.`,
    });
  }
  if (struck.length > 0) {
    const cells = the.cellsOf(struck, "eliminate");
    told.push({
      en: phrase`The ${digit} was struck from ${cells} earlier.`,
      de: phrase`In ${cells} wurde die ${digit} schon gestrichen.`,
    });
  }
  return told;
}

export const nakedSingle: Teaching = {
  name: { en: "Naked single", de: "Entblößter Kandidat" },
  summary: {
    en: "Eight digits are ruled out for a cell, so it holds the ninth.",
    de: "Für ein Feld sind acht Ziffern ausgeschlossen, also steht dort die neunte.",
  },
  paint: paintScan,
  tell(deduction, position) {
    const [cell, digit] = [cellOf(deduction.placements[0]), digitOf(deduction.placements[0])];
    const { rays, struck } = blockersOf(position, neededGone(position, countOf(deduction)));
    const seen = rays.map((ray) => position.digits[ray.from]).sort();
    const gone = struck.map(digitOf);
    const around = {
      en: phrase`Its row, column and box already hold ${allOf(seen)}.`,
      de: phrase`Zeile, Spalte und Block dieses Feldes enthalten schon ${allOf(seen)}.`,
    };
    const earlier = {
      en: phrase`${gone.length === 1 ? `The ${gone[0]} was` : phrase`The digits ${allOf(gone)} were`} struck from ${the.cellsOf(struck, "eliminate")} earlier.`,
      de: phrase`${gone.length === 1 ? `Die ${gone[0]} wurde` : phrase`Die Ziffern ${allOf(gone)} wurden`} in ${the.cellsOf(struck, "eliminate")} schon gestrichen.`,
    };
    return {
      text: sentences(
        {
          en: phrase`Only the ${digit} fits in ${the.place(cell)}.`,
          de: phrase`In ${the.place(cell)} passt nur die ${digit}.`,
        },
        seen.length > 0 ? around : undefined,
        gone.length > 0 ? earlier : undefined,
      ),
    };
  },
};
