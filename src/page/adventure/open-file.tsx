// The button that opens a world's file, or a page exported from one, as a draft.
import { MAX_WORLD_BYTES } from "../../adventure/load/limits.ts";
import { MAX_PAGE_BYTES, worldInPage } from "../../adventure/play/exported-page.ts";
import { FileButton, readFile } from "../parts/file-button.tsx";
import { addDraft } from "./drafts.ts";

async function readWorldFile(file: File): Promise<string> {
  const text = /\.html?$/i.test(file.name)
    ? worldInPage(await readFile(file, MAX_PAGE_BYTES), file.name)
    : await readFile(file, MAX_WORLD_BYTES);
  // The editor's box knows only this kind of line end.
  return text.replace(/\r\n?/g, "\n");
}

export function OpenFile({ class: kind, onOpen }: { class?: string; onOpen(draft: string): void }) {
  const open = async (file: File) => onOpen(addDraft(await readWorldFile(file), file.name));
  return <FileButton label="Open a file" class={kind} onFile={open} />;
}
