// A button for something that cannot be taken back. It asks first.
import { useId, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface Props {
  label: string;
  /** Tells it from other buttons with the same label. */
  fullLabel?: string;
  question: string;
  onConfirm(): void;
}

export function ConfirmButton({ label, fullLabel, question, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button aria-label={fullLabel} onClick={() => dialog.current?.showModal()}>
        {label}
      </Button>
      <dialog ref={dialog} aria-labelledby={id}>
        <p id={id}>{question}</p>
        <div class="row">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="button" class="primary" onClick={confirm}>
            {label}
          </button>
        </div>
      </dialog>
    </>
  );
}
