import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { beginWait } from "./engine/overdue.ts";
import { words } from "./messages/index.ts";

/** A component whose code loads when it first shows, so that the first board need not wait for it. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  return (props): JSX.Element | null => {
    useLayoutEffect(() => {
      const endWait = beginWait();
      load()
        .then(
          (component) => (loaded.value = component),
          () => (loaded.value = "failed"),
        )
        .then(endWait);
      return endWait;
    }, []);
    const Loaded = loaded.value;
    if (Loaded !== "failed") return Loaded ? <Loaded {...props} /> : null;
    return (
      <p class="notice problem" role="alert">
        {words().common.failed}
      </p>
    );
  };
}
