import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../classes.ts";
import { Icon, type IconName } from "./icon.tsx";
import { keepFocus } from "./keyboard.ts";

interface ButtonProps {
  icon?: IconName;
  /** Names a button that shows no words, or fewer. */
  label?: string;
  look?: "primary" | "quiet" | "tool";
  pressed?: boolean;
  /** It keeps its place in the tab order, so that the focus is not lost when the last undo is used up. */
  disabled?: boolean;
  /** Set if it is often pressed many times in a row, so that every tap counts. See second-tap.ts. */
  repeats?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({ icon, label, look, pressed, disabled, repeats, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", look)}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      data-repeats={repeats || undefined}
      onMouseDown={keepFocus}
      onClick={() => disabled || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface LinkProps extends Pick<ButtonProps, "icon" | "label" | "look" | "children"> {
  href: string;
}

export function LinkButton({ href, icon, label, look, children }: LinkProps): JSX.Element {
  return (
    <a href={href} class={classes("button", look)} aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </a>
  );
}

interface FileProps extends Pick<ButtonProps, "icon" | "look" | "children"> {
  accept?: string;
  /** Opens a phone's camera at once. */
  capture?: "environment";
  onFile: (file: File) => void;
}

/** Lets the user choose a file, the same one again too. */
export function FileButton({ accept, capture, onFile, ...button }: FileProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        capture={capture}
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

interface TurningProps {
  labels: { earlier: string; later: string };
  isFirst: boolean;
  isLast: boolean;
  repeats?: boolean;
  onTurn: (by: -1 | 1) => void;
  /** Says which page this is. */
  children: ComponentChildren;
}

export function Turning({ labels, isFirst, isLast, repeats, onTurn, children }: TurningProps): JSX.Element {
  return (
    <div class="turning">
      <Button icon="back" label={labels.earlier} repeats={repeats} disabled={isFirst} onClick={() => onTurn(-1)} />
      {children}
      <Button icon="next" label={labels.later} repeats={repeats} disabled={isLast} onClick={() => onTurn(1)} />
    </div>
  );
}
