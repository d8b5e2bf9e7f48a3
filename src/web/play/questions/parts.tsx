/** The buttons and words by which a question is offered or put together. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../controls/buttons.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { useWords } from "../../host.ts";
import type { ChainDraft } from "./chain-draft.ts";

export function CellQuestions({ onHelp, onWhyNot }: { onHelp: () => void; onWhyNot: () => void }): JSX.Element {
  const { questions } = useWords();
  return (
    <div class="questions">
      <Button onClick={onHelp}>{questions.help}</Button>
      <Button onClick={onWhyNot}>{questions.whyNot}</Button>
    </div>
  );
}

export function WhichDigit(): JSX.Element {
  const { questions } = useWords();
  return (
    <p class="scene">
      <strong>{questions.whyNot}</strong> {questions.whichDigit}
    </p>
  );
}

export function ChainButton({ isOn, onClick }: { isOn: boolean; onClick: () => void }): JSX.Element {
  return (
    <Button look="tool" icon="chain" pressed={isOn} onClick={onClick}>
      {useWords().questions.chain.tool}
    </Button>
  );
}

export function ChainMessage({ draft }: { draft: ChainDraft }): JSX.Element {
  const { chain } = useWords().questions;
  const { length } = draft.nodes.value;
  return (
    <>
      <p class="scene">
        <strong>{chain.tool}</strong> {length === 0 ? chain.start : chain.next[length % 2 ? "strong" : "weak"]}
      </p>
      <p class="notation">{draft.text.value}</p>
    </>
  );
}

/** They stand where a hint's Back and Result do. */
export function ChainTools({ draft, onCheck }: { draft: ChainDraft; onCheck: (text: string) => void }): JSX.Element {
  const { chain } = useWords().questions;
  const [isPasting, field] = [useSignal(false), useId()];
  const submit = (event: Event): void => {
    event.preventDefault();
    isPasting.value = false;
    const text = draft.pasted.trim() || draft.text.value;
    if (text) onCheck(text);
  };
  return (
    <>
      <Button look="tool" icon="undo" repeats disabled={draft.nodes.value.length === 0} onClick={draft.takeBack}>
        {useWords().play.undo}
      </Button>
      <Button look="tool" icon="paste" onClick={() => (isPasting.value = true)}>
        {chain.paste}
      </Button>
      {isPasting.value && (
        <Dialog title={chain.dialog} onClose={() => (isPasting.value = false)}>
          <form class="field" onSubmit={submit}>
            <label for={field}>{chain.field}</label>
            <textarea
              id={field}
              rows={4}
              autoFocus
              autoCapitalize="none"
              spellcheck={false}
              defaultValue={draft.pasted || draft.text.value}
              onInput={({ currentTarget }) => (draft.pasted = currentTarget.value)}
            />
            <Button look="primary">{chain.check}</Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
