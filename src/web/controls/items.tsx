import type { ComponentChildren, JSX } from "preact";
import { classes } from "../classes.ts";
import { LinkButton } from "./buttons.tsx";
import { Icon, type IconName } from "./icon.tsx";

export interface ItemProps {
  /** Without it the item is a button, or without `onClick` too it only shows. */
  href?: string;
  onClick?: () => void;
  id?: string;
  class?: string;
  icon?: IconName;
  title?: string;
  text?: string;
  /** In the place of icon, title and text. */
  children?: ComponentChildren;
  /** A button of its own, at the end of the row. */
  beside?: ComponentChildren;
}

/** A row in a list of `items`. */
export function Item({ icon, title, text, children, beside, ...target }: ItemProps): JSX.Element {
  const Tag = (target.href ? "a" : target.onClick ? "button" : "div") as "div";
  return (
    <li>
      <Tag {...target} class={classes("item", target.class)}>
        {icon && <Icon name={icon} />}
        {children ?? (
          <span class="item-text">
            <strong>{title}</strong> <span>{text}</span>
          </span>
        )}
        {(target.href || target.onClick) && <Icon name="next" />}
      </Tag>
      {beside}
    </li>
  );
}

interface HeadProps {
  title: string;
  /** A link to the whole, of which the section shows a part. */
  more?: { href: string; label: string };
}

export function SectionHead({ title, more }: HeadProps): JSX.Element {
  if (!more) return <h2>{title}</h2>;
  return (
    <div class="section-head">
      <h2>{title}</h2>
      <LinkButton look="quiet" href={more.href}>
        {more.label}
      </LinkButton>
    </div>
  );
}

export function Items(props: HeadProps & { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={props.class}>
      <SectionHead title={props.title} more={props.more} />
      <ul class="items">{props.children}</ul>
    </section>
  );
}
