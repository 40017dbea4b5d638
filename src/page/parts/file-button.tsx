// A button that asks for a file. If `onFile` refuses it, a notice says why.
import { useRef } from "preact/hooks";
import { InputError } from "../../common/input-error.ts";
import { decodeText } from "../../common/text-file.ts";
import { notify } from "../shell/notices.tsx";

/** @throws InputError if it is too large, or is not UTF-8. */
export async function readFile(file: File, maxBytes: number): Promise<string> {
  // One byte past the limit is enough to refuse it.
  const bytes = await file.slice(0, maxBytes + 1).arrayBuffer();
  return decodeText(new Uint8Array(bytes), file.name, maxBytes);
}

interface Props {
  label: string;
  class?: string;
  onFile(file: File): Promise<void>;
}

export function FileButton({ label, class: kind, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      await onFile(file);
    } catch (error) {
      notify(error instanceof InputError ? error.message : `Cannot read ${file.name}.`);
    }
    // Without this, choosing the same file again after mending it would fire no event.
    input.value = "";
  };
  return (
    <>
      <button type="button" class={kind} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        hidden
        aria-label={label}
        ref={picker}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
