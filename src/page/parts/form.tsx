// Forms and text fields, as the page uses them.
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

export function Form({
  class: kind,
  onSubmit,
  children,
}: {
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={kind} onSubmit={submit}>
      {children}
    </form>
  );
}

interface TextFieldProps
  extends Pick<InputHTMLAttributes, "inputMode" | "placeholder" | "onKeyDown" | "enterKeyHint"> {
  label: ComponentChildren;
  isLabelUnseen?: boolean;
  class?: string;
  value: string;
  onText(text: string): void;
}

/** A labelled line of text, taken exactly as it is typed. */
export function TextField({
  label,
  class: kind = "",
  isLabelUnseen,
  onText,
  ...rest
}: TextFieldProps) {
  return (
    <label class={`field ${kind}`}>
      <span class={isLabelUnseen ? "unseen" : undefined}>{label}</span>
      <input
        type="text"
        autocomplete="off"
        // As `autocorrect`, Preact would set the property, for which any text means true.
        autoCorrect="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => onText(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

interface LineFormProps extends Pick<TextFieldProps, "label" | "isLabelUnseen" | "placeholder"> {
  initial?: string;
  /** The button's name. */
  action: string;
  onSubmit(text: string): void;
}

/** Asks for one line of text. */
export function LineForm({ initial = "", action, onSubmit, ...field }: LineFormProps) {
  const [text, setText] = useState(initial);
  return (
    <Form class="one-line" onSubmit={() => onSubmit(text)}>
      <TextField {...field} value={text} onText={setText} />
      <button type="submit" class="small">
        {action}
      </button>
    </Form>
  );
}
