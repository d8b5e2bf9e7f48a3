import type { JSX } from "preact";
import type { Picture, Role } from "../../../core/index.ts";
import { words } from "../../messages/index.ts";
import { RoleSign } from "./prose.tsx";

const ROLES: readonly Role[] = ["pattern", "other", "special", "eliminate", "place"];
const LINKS = ["strong", "weak"] as const;

/** What the marks of a picture mean. */
export function Legend({ picture: { cells, candidates, arrows } }: { picture: Picture }): JSX.Element {
  const { legend } = words().guide;
  const roles = ROLES.filter((role) => [...cells, ...candidates].some((mark) => mark.role === role));
  const links = LINKS.filter((kind) => arrows.some((arrow) => arrow.kind === kind));
  return (
    <ul class="legend aside">
      {roles.map((role) => (
        <li key={role}>
          <RoleSign role={role} /> {legend[role]}
        </li>
      ))}
      {links.map((kind) => (
        <li key={kind}>
          <svg class="shape figures" viewBox="0 0 24 24" aria-hidden="true">
            <path class={kind} d="M0 12h24" stroke-width={3} stroke-dasharray={kind === "weak" ? "6 3" : undefined} />
          </svg>{" "}
          {legend[kind]}
        </li>
      ))}
    </ul>
  );
}
