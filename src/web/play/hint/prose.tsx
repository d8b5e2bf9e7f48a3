import type { JSX } from "preact";
import type { Role } from "../../../core/index.ts";
import { markPath, strikePath } from "../../../render/index.ts";
import type { Reference, Sentence } from "../../../wording/index.ts";

const MIDDLE = { x: 12, y: 12 };

/** A lesson's sentences, in which each named cell and house looks as it does on the board. */
export function Prose({ sentences }: { sentences: readonly Sentence[] }): JSX.Element {
  const parts = sentences.flatMap((sentence, index) => (index === 0 ? sentence : [" ", ...sentence]));
  return <>{parts.map((part, index) => (typeof part === "string" ? part : <Name key={index} reference={part} />))}</>;
}

function Name({ reference }: { reference: Reference }): JSX.Element {
  return (
    <span class={reference.role === "link" ? "unbroken" : `named named-${reference.role}`}>
      {reference.kind !== "house" && <RoleSign role={reference.role} />}
      {reference.text}
    </span>
  );
}

export function RoleSign({ role }: { role: Role }): JSX.Element {
  return (
    <svg class="shape figures" viewBox="0 0 24 24" aria-hidden="true">
      <path class={`mark-${role}`} d={markPath(role, MIDDLE, 8.5)} stroke-width={2.5} />
      {role === "eliminate" && <path class="strike" d={strikePath(MIDDLE, 8)} stroke-width={2.5} />}
    </svg>
  );
}
