import type { JSX } from "preact";
import type { Picture, Role } from "../../core/picture.ts";
import { markPath, strikePath } from "../../render/styles.ts";

import { classes } from "../classes.ts";
import { spansOf } from "./spans.ts";

const MIDDLE = { x: 12, y: 12 };
const LONGEST_UNBROKEN = 20;

/** A lesson's text, in which each named cell and house looks as it does on the board. */
export function Prose({ text, picture }: { text: string; picture: Picture }): JSX.Element {
  return (
    <>
      {spansOf(text, picture).map(({ text: words, role, isName }, index) => {
        const isLong = words.length > LONGEST_UNBROKEN;
        if (!role)
          return isName && !isLong ? (
            <span key={index} class="unbroken">
              {words}
            </span>
          ) : (
            words
          );
        return (
          <span key={index} class={classes(`named named-${role}`, isLong && "long")}>
            {role !== "base" && role !== "cover" && role !== "ray" && <Shape role={role} />}
            {words}
          </span>
        );
      })}
    </>
  );
}

export function Shape({ role }: { role: Role }): JSX.Element {
  return (
    <svg class="shape figures" viewBox="0 0 24 24" aria-hidden="true">
      <path class={`mark-${role}`} d={markPath(role, MIDDLE, 8.5)} stroke-width={2.5} />
      {role === "eliminate" && <path class="strike" d={strikePath(MIDDLE, 8)} stroke-width={2.5} />}
    </svg>
  );
}
