/** A long text comes a few sentences at a time, so that it need not scroll. */

import { type Scene, type Sentence, textOf } from "../../../wording/index.ts";

/** A scene, or some of its sentences. */
export interface ScenePage extends Scene {
  /** The paper method's notes beside the grid. */
  margin?: string[];
  /** "2/3", on the pages of a scene that has several. */
  part?: string;
  /** Set if the page has no room for the notation, which then stands behind a button. */
  isFull?: boolean;
}

/** What a line of small print, or the button for more, takes from a page, in characters. */
const EXTRA_LINE = 40;

/** The notation and the cases wait for the last page. */
export function pagesOf<Told extends ScenePage>(told: Told, length: number): (Told & ScenePage)[] {
  const { title, notation, margin } = told;
  const room = length - title.length;
  const pages = portions(told.sentences, margin?.length ? room - EXTRA_LINE : room);
  return pages.map((sentences, index) => ({
    ...told,
    sentences,
    part: pages.length > 1 ? `${index + 1}/${pages.length}` : undefined,
    isFull: notation !== undefined && notation.length > Math.max(room - textOf(sentences).length, EXTRA_LINE),
    ...(index < pages.length - 1 && { notation: undefined, details: undefined }),
  }));
}

/** The scene's details as pages, each line with its own picture. */
export function detailPagesOf({ title, stage, progress, marks, details = [] }: Scene, length: number): ScenePage[] {
  return details.flatMap(({ depth: _, ...line }, index) =>
    pagesOf({ title, stage, progress, marks, ...line }, length).map((page) => ({
      ...page,
      part: `${index + 1}/${details.length}`,
    })),
  );
}

/** Whole sentences, as many to a page as fit into `length` characters. */
export function portions(sentences: readonly Sentence[], length: number): Sentence[][] {
  const pages: Sentence[][] = [[]];
  for (const sentence of sentences) {
    const page = pages[pages.length - 1];
    if (page.length === 0 || textOf([...page, sentence]).length <= length) page.push(sentence);
    else pages.push([sentence]);
  }
  return pages;
}
