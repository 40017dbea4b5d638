// The choice of worlds: those that come with the page, and the reader's own.

import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { blurb } from "../../adventure/play/wording.ts";
import { counted } from "../../common/text.ts";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import { makeLink } from "../shell/link.ts";
import { go } from "../shell/router.ts";
import { DraftRow, OpenFile } from "./draft-controls.tsx";
import { allDrafts } from "./drafts.ts";
import { shippedWorld } from "./shipped.ts";
import { isPlaceKept } from "./story.ts";

function Book({ name }: { name: string }) {
  const playable = shippedWorld(name);
  const { world } = playable;
  return (
    <li class="book">
      <h2>
        <a class="card-link" href={makeLink({ screen: "adventure", world: name })}>
          {world.title}
        </a>
      </h2>
      <p>{blurb(world)}</p>
      <p class="book-foot">
        {counted(world.map.rooms.length, "room")}
        {isPlaceKept(playable) && " · your place is kept"}
      </p>
    </li>
  );
}

export function Shelf() {
  const drafts = allDrafts();
  return (
    <>
      <Heading
        title="Adventure"
        lead="Take a world down from the shelf. Type what you do, or tap it."
      />
      <ul class="shelf">
        {[...SHIPPED_WORLDS.keys()].map((name) => (
          <Book key={name} name={name} />
        ))}
      </ul>
      <Panel title="Your own worlds" class="own-worlds">
        {drafts.length === 0 ? (
          <p>
            A world is one text file. Open one that you were given, or write your own and have it
            checked as you type.
          </p>
        ) : (
          <ul>
            {drafts.map((draft) => (
              <DraftRow key={draft.id} draft={draft} opensIn="adventure">
                <a
                  class="button small"
                  aria-label={`Edit ${draft.name}`}
                  href={makeLink({ screen: "author", draft: draft.id })}
                >
                  Edit
                </a>
              </DraftRow>
            ))}
          </ul>
        )}
        <div class="row">
          <OpenFile onOpen={(draft) => go({ screen: "adventure", draft })} />
          <a class="button" href={makeLink({ screen: "author" })}>
            Write a world
          </a>
        </div>
      </Panel>
    </>
  );
}
