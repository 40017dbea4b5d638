// The adventure's screens: the shelf of worlds, or a game in the one that the link names.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readWorld } from "../../adventure/load/load.ts";
import { describeProblem, type Problem } from "../../adventure/load/problems.ts";
import { counted } from "../../common/text.ts";
import { Heading } from "../parts/heading.tsx";
import { makeLink, type Route } from "../shell/link.ts";
import { notify } from "../shell/notices.tsx";
import { type Draft, draftGameKey, findDraft, MISSING_DRAFT, titleDraft } from "./drafts.ts";
import { Play } from "./play.tsx";
import { Shelf } from "./shelf.tsx";
import { shippedWorld } from "./shipped.ts";

const MAX_PROBLEMS = 10;

function Unplayable({ draft, problems }: { draft: Draft; problems: Problem[] }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const fileName = draft.fileName ?? draft.name;
  const lines = errors.slice(0, MAX_PROBLEMS).map((each) => describeProblem(each, fileName));
  return (
    <>
      <Heading
        title="This world cannot be played yet"
        lead={`${fileName} has ${counted(errors.length, "error")}.`}
      />
      <div class="panel">
        <ul class="stack">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <div class="row">
          <a class="button primary" href={makeLink({ screen: "author", draft: draft.id })}>
            Mend it in the workshop
          </a>
          <a class="button" href={makeLink({ screen: "adventure" })}>
            Choose another world
          </a>
        </div>
      </div>
    </>
  );
}

function PlayDraft({ draft }: { draft: Draft }) {
  const { id, text } = draft;
  const { world, problems } = useMemo(() => readWorld(text), [text]);
  useLayoutEffect(() => world && titleDraft(id, world.title), [id, world]);
  if (!world) return <Unplayable draft={draft} problems={problems} />;
  return (
    <Play world={world} text={text} gameKey={draftGameKey(id)}>
      <a class="button small" href={makeLink({ screen: "author", draft: id })}>
        Edit
      </a>
    </Play>
  );
}

export function AdventureScreen({ route }: { route: Route }) {
  const draft = useMemo(() => findDraft(route.draft), [route.draft]);
  useLayoutEffect(() => {
    if (route.draft !== undefined && !draft) notify(MISSING_DRAFT);
  }, [route.draft, draft]);
  if (route.world !== undefined) return <Play {...shippedWorld(route.world)} />;
  return draft ? <PlayDraft draft={draft} /> : <Shelf />;
}
