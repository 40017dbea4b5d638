// The button that opens a world's file as a new draft.
import { useRef } from "preact/hooks";
import { MAX_WORLD_BYTES } from "../../adventure/load/limits.ts";
import { InputError } from "../../common/input-error.ts";
import { decodeText } from "../../common/text-file.ts";
import { notify } from "../shell/notices.tsx";
import { addDraft } from "./drafts.ts";

async function readText(file: File): Promise<string> {
  // One byte past the limit is enough to refuse it.
  const bytes = await file.slice(0, MAX_WORLD_BYTES + 1).arrayBuffer();
  const text = decodeText(new Uint8Array(bytes), file.name, MAX_WORLD_BYTES);
  // The editor's box knows only this kind of line end.
  return text.replace(/\r\n?/g, "\n");
}

export function OpenFile({ class: kind, onOpen }: { class?: string; onOpen(draft: string): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      onOpen(addDraft(await readText(file), file.name));
    } catch (error) {
      notify(error instanceof InputError ? error.message : `Cannot read ${file.name}.`);
    }
    // Without this, choosing the same file again after mending it would fire no event.
    input.value = "";
  };
  return (
    <>
      <button type="button" class={kind} onClick={() => picker.current?.click()}>
        Open a file
      </button>
      <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
