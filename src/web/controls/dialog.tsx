import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useHost, useWords } from "../host.ts";
import { Button } from "./buttons.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open while it is rendered. The browser's own dialog traps the focus, hands it back, and closes on Escape. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const { closeOnBack } = useHost();
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack?.(() => close.current()), []);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, for which the key is Escape.
    <dialog
      ref={element}
      aria-labelledby={heading}
      aria-live="off"
      onCancel={onClose}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button icon="close" look="quiet" label={useWords().common.close} onClick={onClose} />
      </div>
      <div class="column dialog-body">{children}</div>
    </dialog>
  );
}
