import type { JSX } from "preact";
import { DIGITS, type Digit } from "../../core/index.ts";
import { classes } from "../classes.ts";
import { useWords } from "../host.ts";
import { Button } from "./buttons.tsx";
import { keepFocus } from "./keyboard.ts";

interface KeypadProps {
  /** What the keys do, which is also how they look. */
  mode: "given" | "digit" | "corner" | "centre" | "colour" | "filter" | "candidate";
  onDigit: (digit: Digit) => void;
  /** The tenth key. */
  eraseLabel: string;
  /** Set if that key skips a cell while typing in, and so is tapped several times in a row. */
  isBlank?: boolean;
  onErase: () => void;
  /** For each digit, how often it is still missing from the board. */
  missing?: readonly number[];
  /** Where keys stay down, the one that is: a digit, 0 for the tenth key, or `null` for none. */
  down?: Digit | null;
}

export function Keypad({ mode, onDigit, eraseLabel, isBlank, onErase, missing, down }: KeypadProps): JSX.Element {
  const { board, play } = useWords();
  const eraseIcon = isBlank ? "blank" : "erase";
  const counts = mode === "colour" ? undefined : missing;
  return (
    <fieldset class={`keypad keypad-${mode}`} aria-label={board.keypad}>
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class={classes(
            "button key",
            mode === "colour" ? `colour-${digit}` : missing?.[digit - 1] === 0 && "finished",
          )}
          aria-label={mode === "colour" ? `${digit} ${board.colours[digit - 1]}` : String(digit)}
          aria-description={counts && play.missing(counts[digit - 1])}
          data-missing={counts?.[digit - 1] || undefined}
          aria-pressed={down === undefined ? undefined : digit === down}
          onMouseDown={keepFocus}
          onClick={() => onDigit(digit)}
        >
          {digit}
        </button>
      ))}
      <Button look="tool" icon={eraseIcon} pressed={down === 0 || undefined} repeats={isBlank} onClick={onErase}>
        {eraseLabel}
      </Button>
    </fieldset>
  );
}
