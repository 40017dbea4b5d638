// A draft in a list, on the shelf or in the workshop.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ConfirmButton } from "../parts/confirm.tsx";
import { makeLink, type Screen } from "../shell/link.ts";
import { type Draft, draftDate, errorsIn, removeDraft } from "./drafts.ts";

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
