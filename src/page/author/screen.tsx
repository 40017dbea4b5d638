// The author's screen: finds the draft that the link names, or begins one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { addDraft, findDraft, MISSING_DRAFT } from "../adventure/drafts.ts";
import type { Route } from "../shell/link.ts";
import { notify } from "../shell/notices.tsx";
import { replaceRoute } from "../shell/router.ts";
import { keep, recall } from "../shell/storage.ts";
import { Workshop } from "./workshop.tsx";

const LAST_DRAFT = "last-draft";

function chooseDraft(wanted: string | undefined): string {
  const named = findDraft(wanted);
  if (wanted !== undefined && !named) notify(MISSING_DRAFT);
  return (named ?? findDraft(recall(LAST_DRAFT)))?.id ?? addDraft(STARTER_WORLD);
}

export function AuthorScreen({ route }: { route: Route }) {
  const [first] = useState(() => findDraft(chooseDraft(route.draft)));
  useLayoutEffect(() => {
    if (first) keep(LAST_DRAFT, first.id);
    replaceRoute({ screen: "author", draft: first?.id });
  }, [first]);
  // If another tab removes the draft, it stays here, and the next change keeps it again.
  const draft = useRef(first);
  const kept = findDraft(first?.id);
  draft.current = kept ?? draft.current;
  return draft.current && <Workshop draft={draft.current} isRemoved={!kept} />;
}
