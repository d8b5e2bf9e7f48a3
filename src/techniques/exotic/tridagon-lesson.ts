import { digitsOf } from "../../core/geometry.ts";
import { the } from "../../wording/mentions.ts";
import { markCandidates, markCells, markHouse, pictureOf } from "../../wording/painting.ts";
import type { Teaching } from "../../wording/teaching.ts";
import { allOf, joined, phrase, type Wording } from "../../wording/wording.ts";
import type { WithPattern } from "../shared/finder.ts";
import { hasBranches, paintGuardians, tellGuarded } from "../shared/guardian-lesson.ts";
import { type Tridagon, twelveCellsOf } from "./tridagon.ts";

function tellImpossible({ digits, diagonals }: Tridagon): Wording {
  const [a, b, c] = digitsOf(digits);
  const cells = joined(
    diagonals.map(({ box, cells }) => phrase`${the.cells(cells)} in ${the.house(box)}`),
    "; ",
  );
  const [rising, falling] = [`${a}${b}${c}, ${b}${c}${a}, ${c}${a}${b}`, `${c}${b}${a}, ${b}${a}${c}, ${a}${c}${b}`];
  const left = diagonals.filter(({ slantsLeft }) => slantsLeft).map(({ box }) => box);
  const times = left.length === 1 ? { en: "once", de: "einmal" } : { en: "three times", de: "dreimal" };
  return {
    en: phrase`Suppose these twelve cells held only ${allOf([a, b, c])}: ${cells}. Each box would have the three digits in rising order (${rising}) or in falling order (${falling}). Boxes side by side need the same order from top to bottom, or a row would have a digit twice. Boxes above one another need the same order from left to right. The two ways of reading give opposite orders only where the cells slant down to the left, going on at the box's other edge: in ${the.houses(left)}. On the way round the four boxes the order would thus turn ${times}, and end as its own opposite.`,
    de: phrase`Angenommen, in diesen zwölf Feldern stünden nur ${allOf([a, b, c])}: ${cells}. Jeder Block hätte die drei Ziffern in steigender Folge (${rising}) oder in fallender (${falling}). Blöcke nebeneinander brauchen von oben nach unten dieselbe Folge, sonst hätte eine Zeile eine Ziffer doppelt. Blöcke übereinander brauchen von links nach rechts dieselbe. Die beiden Leserichtungen ergeben nur dort entgegengesetzte Folgen, wo die Felder schräg nach links unten laufen, notfalls über den Blockrand hinweg: in ${the.houses(left)}. Auf dem Weg durch die vier Blöcke kehrte sich die Folge also ${times} um und wäre am Ende ihr eigenes Gegenteil.`,
  };
}

export const tridagon: Teaching<WithPattern<Tridagon>> = {
  name: { en: "Tridagon", de: "Tridagon" },
  summary: {
    en: "Three cells on a diagonal in each of four boxes cannot all be filled with the same three digits if one diagonal slants against the other three. At least one of their other candidates, the guardians, is true. Several guardians can start a chain or net.",
    de: "Je drei Felder auf einer Diagonalen in vier Blöcken lassen sich nicht alle mit denselben drei Ziffern füllen, wenn eine Diagonale anders verläuft als die drei übrigen. Mindestens einer ihrer anderen Kandidaten, der Wächter, ist wahr. Von mehreren Wächtern kann eine Kette oder ein Netz ausgehen.",
  },
  paint(found, position) {
    const { pattern } = found;
    const picture = pictureOf(found);
    paintGuardians(picture, found, position);
    for (const { box, cells, slantsLeft } of pattern.diagonals) {
      markHouse(picture, box, "cover");
      markCells(picture, cells, slantsLeft ? "other" : "pattern");
    }
    markCandidates(
      picture,
      twelveCellsOf(pattern).flatMap((cell) => position.members(cell)),
      "pattern",
    );
    return picture;
  },
  tell: (found, position) => ({
    ...tellGuarded(tellImpossible(found.pattern), found, position),
    ...(hasBranches(found.pattern) && { name: { en: "Tridagon forcing net", de: "Tridagon Forcing Net" } }),
  }),
};
