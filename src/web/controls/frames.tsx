/** The two frames that screens are set in. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../classes.ts";
import { words } from "../messages/index.ts";
import { site } from "../site.ts";
import { LinkButton } from "./buttons.tsx";
import { Message, type MessageProps } from "./message.tsx";
import { Notices } from "./notices.tsx";

interface BarProps {
  title: string;
  /** Small print under the title. */
  subtitle?: ComponentChildren;
  /** Where the arrow leads. */
  back?: string;
  actions?: ComponentChildren;
}

function Bar({ title, subtitle, back = "#/", actions }: BarProps): JSX.Element {
  const { common } = words();
  return (
    <div class="bar">
      <LinkButton href={back} icon="back" look="quiet" label={back === "#/" ? common.home : common.back} />
      <div class="bar-title">
        <Heading title={title} />
        {subtitle && <p>{subtitle}</p>}
      </div>
      {actions}
    </div>
  );
}

/** Names the tab, and takes the focus when the screen changes, so that a screen reader says where one is. */
export function Heading({ title }: { title: string }): JSX.Element {
  const element = useRef<HTMLHeadingElement>(null);
  const name = site.value.title;
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    document.title = title === name ? `${name} – Sudoku` : `${title} – ${name}`;
  }, [title, name]);
  return (
    <h1 ref={element} tabIndex={-1}>
      {title}
    </h1>
  );
}

/** Text and forms, which scroll. */
export function Page({
  wide,
  children,
  ...bar
}: BarProps & { wide?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <Notices />
      <main class={classes("column page", wide && "wide")}>
        <Bar {...bar} />
        {children}
      </main>
    </>
  );
}

interface BoardScreenProps extends BarProps, Pick<MessageProps, "onClose"> {
  board: ComponentChildren;
  /** Announced whenever it changes. */
  message: ComponentChildren;
  /** The controls. */
  children: ComponentChildren;
}

/** A board, a message and controls, which share the window without scrolling. A notice stands with the message, so as to move nothing. */
export function BoardScreen({ board, message, onClose, children, ...bar }: BoardScreenProps): JSX.Element {
  const focused = useRef<Element>(null);
  // A button that leaves with its hint hands the focus to the main one.
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(".controls .primary")?.focus();
    }
  });
  return (
    <main class="stage" onFocusIn={({ target }) => (focused.current = target as Element)}>
      <Bar {...bar} />
      <div class="board-area">{board}</div>
      <Message onClose={onClose}>
        {message}
        <Notices />
      </Message>
      <div class="controls">{children}</div>
    </main>
  );
}
