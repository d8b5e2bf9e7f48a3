import type { JSX } from "preact";
import { overdue } from "../engine/overdue.ts";
import { useWords } from "../host.ts";
import { Working } from "./working.tsx";

const WORKING = { value: { status: "working" } } as const;

/** A sign for any long wait that its screen does not show itself. Its styles hide it where one does. */
export function Overdue(): JSX.Element | null {
  const { common } = useWords();
  const waits = overdue.value;
  if (waits.length === 0) return null;
  const cancel = (): void => {
    for (const wait of waits) wait.cancel?.();
  };
  return (
    <section class="overdue" aria-label={common.loading}>
      <Working job={{ state: WORKING, cancel }} bare={!waits.some((wait) => wait.cancel)} />
    </section>
  );
}
