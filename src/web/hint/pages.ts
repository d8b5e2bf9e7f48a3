/** A long text comes a few sentences at a time, so that it need not scroll. */

import type { Frame } from "../engine/tasks/path.ts";
import { settings } from "../storage/index.ts";
import { portions } from "./spans.ts";

/** A step in words, with whatever else there is to know about it. */
export interface Telling extends Pick<Frame, "title" | "text" | "picture" | "notation" | "details" | "margin"> {
  /** "2/3", on the pages of a text that has several. */
  part?: string;
  /** Set if the page has no room for the notation, which then stands behind a button. */
  isFull?: boolean;
}

/** What a line of small print, or the button for more, takes from a page, in characters. */
const EXTRA_LINE = 40;

/** The notation and the cases wait for the last page. */
export function pagesOf<Told extends Telling>(told: Told): (Told & Telling)[] {
  const { title, notation, margin } = told;
  const room = pageLength() - title.length;
  const texts = portions(told.text, margin?.length ? room - EXTRA_LINE : room);
  return texts.map((text, index) => ({
    ...told,
    text,
    part: texts.length > 1 ? `${index + 1}/${texts.length}` : undefined,
    isFull: notation !== undefined && notation.length > Math.max(room - text.length, EXTRA_LINE),
    ...(index < texts.length - 1 && { notation: undefined, details: undefined }),
  }));
}

/** About the characters that fit on a laptop, on the smallest phone, and on that phone held sideways. */
function pageLength(): number {
  const isTall = matchMedia("(min-height: 34rem)").matches;
  const length = !isTall ? 160 : matchMedia("(min-width: 56rem)").matches ? 330 : 185;
  const isCrowded = length < 330 && document.querySelector(".notice") !== null;
  return length * (settings.value.largePrint ? 0.65 : 1) * (isCrowded ? 0.6 : 1);
}
