import type { JSX } from "preact";
import { Thumbnail } from "../board/thumbnail.tsx";
import { Item, type ItemProps } from "../controls/items.tsx";
import type { Description } from "./saved.ts";

type CardProps = Pick<Description, "state" | "title" | "details"> & ItemProps;

/** An item for a game, by its pattern, its name and its state. */
export function Card({ state, title, details, href, onClick, id, beside }: CardProps): JSX.Element {
  const line = (parts: string[]): string => parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
  return (
    <Item {...{ href, onClick, id, beside }}>
      <Thumbnail {...state} />
      <span class="item-text">
        <strong>{title}</strong>
        {details.map((parts, index) => (
          <span key={index}> {parts.length > 1 ? line(parts) : parts[0]}</span>
        ))}
      </span>
    </Item>
  );
}

/** The same in one line, for a button's name. */
export function nameOf({ title, details }: Description): string {
  return [title, ...details.flat()].join(", ");
}
