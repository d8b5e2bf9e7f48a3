import { computed, signal } from "@preact/signals";
import {
  type Candidate,
  type Cell,
  candidateAt,
  cellOf,
  type Digit,
  digitOf,
  type Picture,
} from "../../../core/index.ts";
import { cellName } from "../../../wording/index.ts";
import { NO_PICTURE } from "../../board/view.ts";

/** A chain while it is drawn. Its links take turns, a strong one first. Several cells at once make a group. */
export class ChainDraft {
  readonly nodes = signal<readonly Candidate[][]>([]);
  /** What was pasted last, for correcting it. */
  pasted = "";
  readonly text = computed(() =>
    this.nodes.value.map((node, index) => (index === 0 ? "" : index % 2 ? " = " : " - ") + nodeText(node)).join(""),
  );
  readonly picture = computed((): Picture => {
    const nodes = this.nodes.value;
    const marks = nodes.flatMap((node, index) =>
      node.map((candidate) => [candidate, { candidate, role: index % 2 ? "pattern" : "other" }] as const),
    );
    return {
      ...NO_PICTURE,
      candidates: [...new Map(marks).values()],
      arrows: nodes.slice(1).map((to, index) => ({ from: nodes[index], to, kind: index % 2 ? "weak" : "strong" })),
    };
  });

  /** A second press changes nothing: fingers tremble. */
  add(cells: readonly Cell[], digit: Digit): void {
    this.pasted = "";
    const node = cells.toSorted((a, b) => a - b).map((cell) => candidateAt(cell, digit));
    if (node.length > 0 && String(node) !== String(this.nodes.value.at(-1)))
      this.nodes.value = [...this.nodes.value, node];
  }

  readonly takeBack = (): void => {
    this.nodes.value = this.nodes.value.slice(0, -1);
  };
}

function nodeText(node: readonly Candidate[]): string {
  return `(${digitOf(node[0])})${node.map((candidate) => cellName(cellOf(candidate), "en"))}`;
}
