import type { JSX } from "preact";
import { useId } from "preact/hooks";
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
        <button
          key={option}
          type="button"
          class="button"
          aria-pressed={option === value}
          onMouseDown={keepFocus}
          onClick={() => onChange(option)}
        >
          {nameOf(option)}
        </button>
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
