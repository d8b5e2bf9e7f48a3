/** From a written chain to a proof. The candidates on the board and the checker decide, and never the solution. */

import type { Candidate, Constraint } from "../../core/constraints.ts";
import type { Digit } from "../../core/geometry.ts";
import type { Picture } from "../../core/picture.ts";
import type { Conclusion, Position } from "../../core/position.ts";
import type { ChainProof } from "../../core/proof.ts";
import type { FoundChain } from "../../techniques/chain/proof.ts";
import type { ProvedLink } from "../../techniques/chain/strong-links.ts";
import { ascending, commonRivals, counted, eitherEnd } from "../../techniques/shared/conclusions.ts";
import { cellsCode } from "../../techniques/shared/notation.ts";
import { markCandidates, pictureOf } from "../../wording/painting.ts";
import { phrase, sentences, type Wording } from "../../wording/wording.ts";
import type { WrittenChain, WrittenNode } from "./eureka.ts";
import { type Flaw, flawOfNode, placesOf, severalDigitsAtOnce, strongLink, weakLink } from "./links.ts";

export interface BrokenChain extends Flaw {
  /** Counted from 1, strong and weak ones alike. */
  link: number;
  /** The chain as far as that link. */
  picture: Picture;
}

export interface SoundChain extends FoundChain {
  proof: ChainProof<number>;
  /** What its ends, or the links of its loop, rule out. */
  conclusion: Conclusion;
}

const isFlaw = (link: object | number): link is Flaw => typeof link === "object" && "why" in link;

/** A set at an end of the chain can be meant for any of its digits, so there may be several readings. */
export function followChain(written: WrittenChain, board: Position): SoundChain[] | BrokenChain {
  const { nodes, signs, fins } = written;
  const position = board.without(fins);
  nodes.forEach((node, index) => {
    const isSideOf = (other: number): boolean =>
      String(nodes[other]?.cells) === String(node.cells) && signs[Math.min(index, other)] === "=";
    if (node.digits.length > 1 && !isSideOf(index - 1) && !isSideOf(index + 1)) throw severalDigitsAtOnce();
  });
  const digits = linkingDigits(written, position);
  const readings = nodes[0].digits.flatMap((first) =>
    nodes[nodes.length - 1].digits
      .toReversed()
      .map((last) => follow(written, position, digits.with(0, first).with(-1, last), board)),
  );
  const sound = readings.filter((reading): reading is SoundChain => !isFlaw(reading));
  return sound.length > 0 ? sound : (readings as BrokenChain[]).reduce((a, b) => (b.link > a.link ? b : a));
}

/** Each side of a set goes on with the digit that its weak link needs. */
function linkingDigits({ nodes, signs }: WrittenChain, position: Position): Digit[] {
  const digits = nodes.map((node) => node.digits[0]);
  signs.forEach((sign, index) => {
    if (sign !== "-") return;
    const [from, to] = [nodes[index], nodes[index + 1]];
    const pairs = from.digits.toReversed().flatMap((one) => to.digits.map((other) => [one, other]));
    const holds = ([one, other]: Digit[]): boolean => {
      const places = [placesOf(position, from.cells, one), placesOf(position, to.cells, other)];
      return places.every(({ length }) => length > 0) && !isFlaw(weakLink(places[0], places[1]));
    };
    [digits[index], digits[index + 1]] = pairs.find(holds) ?? pairs.find(([one, other]) => one === other) ?? pairs[0];
  });
  return digits;
}

function follow(written: WrittenChain, position: Position, digits: Digit[], board: Position): SoundChain | BrokenChain {
  const { nodes, signs, fins } = written;
  const places = nodes.map(({ cells }, index) => placesOf(position, cells, digits[index]));
  const links: ProvedLink[] = [];
  const weak: Constraint[] = [];
  for (const [index, sign] of signs.entries()) {
    const [from, to] = [nodes[index], nodes[index + 1]];
    const link =
      flawOfNode(position, from) ??
      flawOfNode(position, to) ??
      (sign === signs[index - 1] ? NOT_ALTERNATING : undefined) ??
      (sign === "="
        ? strongLink(position, from, to, [digits[index], digits[index + 1]])
        : weakLink(places[index], places[index + 1]));
    if (isFlaw(link)) return broken(written, places, index, index + 1, link);
    if (typeof link === "object") links.push(link);
    // A weak link at either end only points at a target, or closes the loop.
    else if (index > 0 && index < signs.length - 1) weak.push(link);
  }
  const [start, end] = [links[0].entry, links[links.length - 1].exit];
  const closing = weakLink(end, start);
  const isSpeltOut = signs[0] === "-" || signs.at(-1) === "-";
  if (written.isLoop && isFlaw(closing) && !isSpeltOut) return broken(written, places, signs.length, 0, closing);

  const strong = links.map(({ truths, links }) => ({ truths, links }));
  const closes = !isFlaw(closing) && links.length > 1 && fins.length === 0;
  const proof: ChainProof<number> = { rule: "chain", strong, weak: closes ? [...weak, closing] : weak };
  const ends = [...start, ...end, ...fins];
  const { placements, eliminations } = closes ? counted("aic", board, proof) : eitherEnd("aic", board, proof, ends);
  const conclusion = {
    placements,
    eliminations: closes ? ascending([...eliminations, ...commonRivals(board, ends)]) : eliminations,
  };
  return { links: links.map(withoutOverlap), closes, proof, conclusion };
}

/** An empty rectangle is often written with its corner in both arms. It is enough in the one that the chain needs it in. */
function withoutOverlap(link: ProvedLink, index: number): ProvedLink {
  const apart = (own: Candidate[], other: Candidate[]): Candidate[] => own.filter((place) => !other.includes(place));
  return index === 0
    ? { ...link, entry: apart(link.entry, link.exit) }
    : { ...link, exit: apart(link.exit, link.entry) };
}

const NOT_ALTERNATING: Flaw = {
  why: {
    en: "It is of the same kind as the link before it, but strong (=) and weak (-) links must take turns.",
    de: "Sie ist von derselben Art wie die vorige, doch starke (=) und schwache (-) Verbindungen müssen sich abwechseln.",
  },
};

function broken(
  { nodes, signs }: WrittenChain,
  places: Candidate[][],
  from: number,
  to: number,
  { why }: Flaw,
): BrokenChain {
  const picture = pictureOf({ placements: [], eliminations: [] });
  for (let index = 0; index <= from; index++) {
    const [one, other, sign] = [places[index], places[index === from ? to : index + 1], signs[index] ?? "-"];
    markCandidates(picture, one, sign === "=" ? "other" : "pattern");
    markCandidates(picture, other, sign === "=" ? "pattern" : "other");
    if (one.length > 0 && other.length > 0 && String(one) !== String(other)) {
      picture.arrows.push({ from: one, to: other, kind: sign === "=" ? "strong" : "weak" });
    }
  }
  const code = linkCode(nodes[from], signs[from] ?? "-", nodes[to]);
  const fails: Wording = {
    en: phrase`Link ${from + 1}, ${code}, does not hold.`,
    de: phrase`Verbindung ${from + 1}, ${code}, trägt nicht.`,
  };
  return { link: from + 1, why: sentences(fails, why), picture };
}

function linkCode(from: WrittenNode, sign: string, to: WrittenNode): string {
  const [first, second] = [from, to].map(({ digits }) => digits.join(""));
  if (String(from.cells) === String(to.cells)) return `(${first}${sign}${second})${cellsCode(from.cells)}`;
  return `(${first})${cellsCode(from.cells)} ${sign} (${second})${cellsCode(to.cells)}`;
}
