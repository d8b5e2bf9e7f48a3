import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./buttons.tsx";
import { keepFocus } from "./keyboard.ts";

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      onMouseDown={keepFocus}
      onClick={() => onChange(!on)}
    >
      <span>{label}</span>
      <span class="track" />
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  nameOf: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

/** A few options side by side. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, nameOf, value, onChange } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option} class="button">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The same as buttons, beside a board: radio buttons would take its arrow keys. */
export function Tabs<T extends string>({ label, options, nameOf, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <Button key={option} pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </Button>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, options, nameOf, value, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export interface InputProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  about?: string;
  placeholder?: string;
  required?: boolean;
  /** Makes it a field for a number. */
  range?: { min: number; max: number; step?: "any" };
  rows?: number;
  /** With `rows`: sentences, which wrap, and not grids. */
  isProse?: boolean;
}

export function Input({ label, about, range, rows, isProse = false, onInput, ...rest }: InputProps): JSX.Element {
  const id = useId();
  const shared = {
    ...rest,
    id,
    "aria-describedby": about && `${id}-about`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {about && (
        <p id={`${id}-about`} class="aside">
          {about}
        </p>
      )}
      {rows ? (
        <textarea
          {...shared}
          rows={rows}
          class={isProse ? "prose" : undefined}
          wrap={isProse ? "soft" : "off"}
          spellcheck={isProse}
          autocapitalize={isProse ? undefined : "off"}
        />
      ) : range ? (
        <input {...shared} type="number" {...range} />
      ) : (
        <input {...shared} type="text" />
      )}
    </div>
  );
}
