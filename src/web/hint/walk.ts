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
  /** Whether the reasoning has begun, and goes on for so long that one may want to skip it. */
  readonly isLong = computed(
    () => this.scene.value?.stage === 3 && this.pages.value[this.index.value + 2]?.stage === 3,
  );

  /** A long text comes a few sentences at a time. */
  open(scenes: readonly Scene[]): void {
    const length = portionLength();
    const split = (scene: Scene): Scene[] =>
      portions(scene.text, length - scene.title.length).map((text, index, all) => ({
        ...scene,
        text,
        details: index === all.length - 1 ? scene.details : undefined,
      }));
    this.index.value = 0;
    this.pages.value = scenes.flatMap(split);
  }

  readonly next = (): void => {
    if (this.following.value) this.index.value++;
  };

  readonly back = (): void => {
    if (this.index.value > 0) this.index.value--;
  };

  readonly skip = (): void => {
    this.index.value = this.pages.value.length - 1;
  };

  readonly close = (): void => {
    if (this.pages.peek().length > 0) this.pages.value = [];
  };
}

/** About the characters that fit on a laptop, on the smallest phone, and on that phone held sideways. */
function portionLength(): number {
  const isTall = matchMedia("(min-height: 34rem)").matches;
  const length = !isTall ? 160 : matchMedia("(min-width: 56rem)").matches ? 360 : 185;
  return settings.value.largePrint ? length * 0.65 : length;
}
