/** Small digits are read once more, centred and enlarged to the size that the network knows best. */

import type { Cell } from "../../core/geometry.ts";
import type { Cells } from "./cells.ts";
import { type Ink, likeHeight, weightOfLike } from "./ink.ts";
import type { Labels } from "./mend.ts";
import { guess, normalised, oddsOfDigits, oddsOfKinds } from "./network.ts";

/** With so many digits like it, a small mark is as likely a digit as a note. */
const FEW = 1;
/** With so many, the hand is small even in a corner. */
const MANY = 4;
/** Heights in pixels of a view: the middle of what the network has learnt, and what is well below it. */
const [USUAL, SMALL] = [16, 13];
/** A figure no higher than this that stands aside is a note, and so many times likelier one than it looks. */
const [NOTE, NOTE_ODDS] = [9, 30];
const MOST_ZOOM = 1.8;
/** Looks at slightly different sizes err differently. */
const LOOKS = [0.88, 1, 1.14];
const CERTAIN = 0.999;

export function byCloseUp(labels: Labels, inks: readonly Ink[], cells: Cells): Labels {
  return labels.map((odds, cell) => {
    const { height, centre } = inks[cell];
    const offCentre = Math.hypot(centre[0] - 0.5, centre[1] - 0.5);
    if (height === 0 || height > SMALL || Math.max(...odds.slice(1)) > CERTAIN) return odds;
    // Print stands in the middle, so what stands aside is compared with the writing alone.
    const standsAside = offCentre > 0.22;
    const weigh = (other: Cell): number => (standsAside ? oddsOfKinds(labels[other])[1] : 1 - labels[other][0]);
    // A hand keeps its size when it takes another pen.
    if (standsAside && height <= NOTE && weightOfLike(cell, inks, weigh, likeHeight) < MANY) {
      return normalised(odds.with(0, odds[0] * NOTE_ODDS));
    }
    // Enlarged, a note looks like a digit too. It counts as one only if the grid's digits are like it.
    // A program sets all digits in the middle and at one size, but in any colour.
    const alike = weightOfLike(cell, inks, weigh, cells.isDrawn && offCentre < 0.1 ? likeHeight : undefined);
    const support = alike ** 2 / (alike ** 2 + FEW ** 2);
    if (Math.max(1 - odds[0], support) < 0.1) return odds;
    const zoom = Math.min(USUAL / height, MOST_ZOOM);
    const looks = LOOKS.map((look) => guess(cells.closeUp(cell, centre, look * zoom)).labels);
    const close = geometricMean(looks);
    const isDigit = Math.max(1 - odds[0], support * (1 - close[0]));
    const digits = geometricMean([odds, ...looks].map(oddsOfDigits));
    // Size and place help to tell print from writing, and a close-up hides both. So here the first sight counts for more.
    const kinds = geometricMean([odds, close].map(oddsOfKinds));
    return [1 - isDigit, ...kinds.flatMap((kind) => digits.map((digit) => isDigit * kind * digit))];
  });
}

function geometricMean(guesses: readonly (readonly number[])[]): number[] {
  const products = guesses[0].map((_, label) => guesses.reduce((product, odds) => product * odds[label], 1));
  return normalised(products.map((product) => product ** (1 / guesses.length) + 1e-12));
}
