// Naming, copying and removing drafts, and moving between them.
// Nothing here replaces one: each choice opens another.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { DraftRow, OpenFile, RemoveDraft } from "../adventure/draft-controls.tsx";
import {
  addDraft,
  allDrafts,
  copyDraft,
  type Draft,
  draftDate,
  renameDraft,
} from "../adventure/drafts.ts";
import { shippedWorld } from "../adventure/shipped.ts";
import { Button } from "../parts/button.tsx";
import { download, slug } from "../parts/download.ts";
import { LineForm } from "../parts/form.tsx";
import { go } from "../shell/router.ts";

/** An author who starts from an empty text is apt to leave out `format` and `autolook`. */
const BLANK_WORLD = `format: 2
title: My Adventure
start: First Room
autolook: true

rooms:
  First Room:
    description: Nothing is here yet.
`;

function downloadText({ name, text }: Draft): void {
  download(`${slug(name.replace(/\.(ya?ml|json)$/i, ""))}.yaml`, text, "application/yaml");
}

function Drafts({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const others = allDrafts().filter(({ id }) => id !== draft.id);
  const edit = (id: string) => {
    onClose();
    go({ screen: "author", draft: id });
  };
  const rename = (name: string) => {
    renameDraft(draft.id, name);
    onClose();
  };
  return (
    <>
      <LineForm
        label={`Last changed ${draftDate(draft)}. Its name:`}
        placeholder="the world's title"
        initial={draft.name}
        action="Rename"
        onSubmit={rename}
      />
      <div class="row">
        <Button onClick={() => downloadText(draft)}>Download the text</Button>
        <Button onClick={() => edit(copyDraft(draft))}>Make a copy</Button>
        <RemoveDraft
          draft={draft}
          onRemoved={() => go({ screen: "author", draft: others[0]?.id })}
        />
      </div>
      <h2>Start another</h2>
      {/* A notice about a file that can't be read would be hidden behind the dialog. */}
      <div class="row" onChangeCapture={onClose}>
        <OpenFile class="small" onOpen={edit} />
        <Button onClick={() => edit(addDraft(STARTER_WORLD))}>The starter</Button>
        <Button onClick={() => edit(addDraft(BLANK_WORLD))}>One empty room</Button>
        {[...SHIPPED_WORLDS].map(([key, text]) => (
          <Button key={key} onClick={() => edit(addDraft(text))}>
            {shippedWorld(key).world.title}
          </Button>
        ))}
      </div>
      {others.length > 0 && <h2>Your other drafts</h2>}
      <ul>
        {others.map((other) => (
          <DraftRow key={other.id} draft={other} opensIn="author" />
        ))}
      </ul>
    </>
  );
}

export function DraftsDialog({ draft }: { draft: Draft }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Drafts</Button>
      <dialog
        ref={dialog}
        class="drafts"
        aria-label="Drafts"
        data-focus-fallback="button"
        onClose={() => setOpen(false)}
      >
        <div class="panel-head">
          <h2>This draft</h2>
          <Button onClick={close}>Close</Button>
        </div>
        {isOpen && <Drafts draft={draft} onClose={close} />}
      </dialog>
    </>
  );
}
