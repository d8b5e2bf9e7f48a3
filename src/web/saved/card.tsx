import type { JSX } from "preact";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Entry, type EntryProps } from "../controls/entry.tsx";
import type { Description } from "./saved.ts";

type CardProps = Pick<Description, "state" | "title" | "details"> & EntryProps;

/** An entry for a game, by its pattern, its name and its state. */
export function Card({ state, title, details, href, onClick, id, beside }: CardProps): JSX.Element {
  const line = (parts: string[]): string => parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
  return (
    <Entry {...{ href, onClick, id, beside }}>
      <Thumbnail {...state} />
      <span class="entry-text">
        <strong>{title}</strong>
        {details.map((parts, index) => (
          <span key={index}> {parts.length > 1 ? line(parts) : parts[0]}</span>
        ))}
      </span>
    </Entry>
  );
}

/** The same in one line, for a button's name. */
export function nameOf({ title, details }: Description): string {
  return [title, ...details.flat()].join(", ");
}
