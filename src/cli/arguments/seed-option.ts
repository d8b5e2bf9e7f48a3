import { requireSeed, type Seed } from "../../equivalence/seed.ts";
import type { Session } from "../session.ts";
import { option } from "./command.ts";

export const SEED = option("--seed <seed>", parseSeed, {
  en: "a number or word; the same seed gives the same puzzles (default: a random one, which is shown)",
  de: "eine Zahl oder ein Wort; derselbe Startwert ergibt dieselben Rätsel (Standard: ein zufälliger, der angezeigt wird)",
});

function parseSeed(text: string, flag: string): Seed {
  return requireSeed(/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text, flag);
}

/** Picks a seed and says which, so that the run can be repeated. */
export function announceSeed(session: Session): Seed {
  const seed = Math.floor((1 + 9 * Math.random()) * 1e11);
  session.chosenSeed = seed;
  const message = {
    en: `To get the same puzzles again, add --seed ${seed}`,
    de: `Dieselben Rätsel erhalten Sie wieder mit --seed ${seed}`,
  };
  session.say(message[session.display.lang]);
  return seed;
}
