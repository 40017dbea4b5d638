// Opening, listing and removing drafts, on the shelf or in the workshop.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_WORLD_BYTES } from "../../adventure/load/limits.ts";
import { MAX_PAGE_BYTES, worldInPage } from "../../adventure/play/exported-page.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { FileButton, readFile } from "../parts/file-button.tsx";
import { makeLink, type Screen } from "../shell/link.ts";
import { addDraft, type Draft, draftDate, errorsIn, removeDraft } from "./drafts.ts";

/** It may be a world's file, or a page exported from one. */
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

export function RemoveDraft({ draft, onRemoved }: { draft: Draft; onRemoved?(): void }) {
  const remove = () => {
    removeDraft(draft.id);
    onRemoved?.();
  };
  return (
    <ConfirmButton
      label="Remove"
      fullLabel={`Remove ${draft.name}`}
      question={`Remove “${draft.name}” from this browser? Changes that you have not downloaded will be lost.`}
      onConfirm={remove}
    />
  );
}

interface Props {
  draft: Draft;
  opensIn: Screen;
  children?: ComponentChildren;
}

export function DraftRow({ draft, opensIn, children }: Props) {
  const hasErrors = useMemo(() => errorsIn(draft).length > 0, [draft.text]);
  return (
    <li class="entry-row">
      <div>
        <a href={makeLink({ screen: opensIn, draft: draft.id })}>{draft.name}</a>
        <div class="aside">
          {hasErrors && <span class="refusal">has errors · </span>}
          {draftDate(draft)}
        </div>
      </div>
      {children}
      <RemoveDraft draft={draft} />
    </li>
  );
}
