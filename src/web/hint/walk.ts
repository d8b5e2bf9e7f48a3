import { computed, signal } from "@preact/signals";
import type { Scene } from "../../lesson/scene.ts";
import { settings } from "../storage/index.ts";
import { portions } from "./spans.ts";

/** A way through scenes, one press at a time. */
export class Walk {
  private readonly pages = signal<readonly Scene[]>([]);
  private readonly index = signal(0);
  readonly scene = computed((): Scene | undefined => this.pages.value[this.index.value]);
  readonly following = computed((): Scene | undefined => this.pages.value[this.index.value + 1]);
  readonly isAtStart = computed(() => this.index.value === 0);

  /** A long text comes a few sentences at a time. */
  open(scenes: readonly Scene[]): void {
    const length = portionLength();
    const split = (scene: Scene): Scene[] => portions(scene.text, length).map((text) => ({ ...scene, text }));
    this.index.value = 0;
    this.pages.value = scenes.flatMap(split);
  }

  readonly next = (): void => {
    if (this.following.value) this.index.value++;
  };

  readonly back = (): void => {
    if (this.index.value > 0) this.index.value--;
  };

  readonly close = (): void => {
    if (this.pages.peek().length > 0) this.pages.value = [];
  };
}

/** About the characters that fit between board and keypad on the smallest phone, or beside the board on a laptop. */
function portionLength(): number {
  const isRoomy = matchMedia("(min-width: 56rem) and (min-height: 34rem)").matches;
  return (isRoomy ? 340 : 170) * (settings.value.largePrint ? 0.6 : 1);
}
