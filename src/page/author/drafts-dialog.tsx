// Naming, copying and removing drafts, and moving between them.
// Nothing here replaces one: each choice opens another.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import {
  addDraft,
  allDrafts,
  copyDraft,
  type Draft,
  draftDate,
  renameDraft,
} from "../adventure/drafts.ts";
import { OpenFile } from "../adventure/open-file.tsx";
import { RemoveDraft } from "../adventure/shelf.tsx";
import { shippedWorld } from "../adventure/shipped.ts";
import { Form, TextField } from "../parts/form.tsx";
import { makeLink } from "../shell/link.ts";
import { go } from "../shell/router.ts";
import { downloadText } from "./download.ts";

/** An author who starts from an empty text is apt to leave out `format` and `autolook`. */
const BLANK_WORLD = `format: 2
title: My Adventure
start: First Room
autolook: true

rooms:
  First Room:
    description: Nothing is here yet.
`;

function Drafts({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const [name, setName] = useState(draft.name);
  const others = allDrafts().filter(({ id }) => id !== draft.id);
  const edit = (id: string) => {
    onClose();
    go({ screen: "author", draft: id });
  };
  const rename = () => {
    renameDraft(draft.id, name);
    onClose();
  };
  return (
    <>
      <Form class="one-line" onSubmit={rename}>
        <TextField
          label={`This draft, last changed ${draftDate(draft)}`}
          placeholder="the world's title"
          value={name}
          onText={setName}
        />
        <button type="submit" class="small">
          Rename
        </button>
      </Form>
      <div class="row">
        <button type="button" class="small" onClick={() => downloadText(draft)}>
          Download the text
        </button>
        <button type="button" class="small" onClick={() => edit(copyDraft(draft))}>
          Make a copy
        </button>
        <RemoveDraft
          draft={draft}
          onRemoved={() => go({ screen: "author", draft: others[0]?.id })}
        />
      </div>
      {others.length > 0 && <h2>Your other drafts</h2>}
      <ul>
        {others.map((other) => (
          <li class="entry-row" key={other.id}>
            <a href={makeLink({ screen: "author", draft: other.id })}>{other.name}</a>
            <span class="aside">{draftDate(other)}</span>
            <RemoveDraft draft={other} />
          </li>
        ))}
      </ul>
      <h2>A new draft</h2>
      <div class="row">
        <button type="button" class="small" onClick={() => edit(addDraft(STARTER_WORLD))}>
          The starter
        </button>
        <button type="button" class="small" onClick={() => edit(addDraft(BLANK_WORLD))}>
          One empty room
        </button>
        {[...SHIPPED_WORLDS].map(([key, text]) => (
          <button key={key} type="button" class="small" onClick={() => edit(addDraft(text))}>
            A copy of {shippedWorld(key).world.title}
          </button>
        ))}
      </div>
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
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Drafts
      </button>
      <dialog
        ref={dialog}
        class="drafts"
        aria-label="Drafts"
        data-focus-fallback=":scope > .row > .primary"
        onClose={() => setOpen(false)}
      >
        {isOpen && <Drafts draft={draft} onClose={close} />}
        {/* A notice about a file that can't be read would be hidden behind the dialog. */}
        <div class="row" onChangeCapture={close}>
          <OpenFile class="small" onOpen={(id) => go({ screen: "author", draft: id })} />
          {/* The name's field would otherwise take the focus, and bring up a phone's keyboard. */}
          <button type="button" class="small primary" autofocus onClick={close}>
            Close
          </button>
        </div>
      </dialog>
    </>
  );
}
