// Help beside the text: the manual's tutorial and recipes, and every key of the format.
import { addDraft } from "../adventure/drafts.ts";
import { go } from "../shell/router.ts";
import { keysAt } from "./editor/suggestions.ts";

/** scripts/bundle-page.js makes one of these from each `## ` section of a Markdown file. */
interface Section {
  readonly heading: string;
  readonly html: string;
  /** The last whole world in it. */
  readonly world?: string;
}

const MANUAL = import.meta.glob<Section[]>("../../../docs/{tutorial,recipes}.md", {
  import: "default",
  eager: true,
});

/** A part of a world → the keys that it stands under. `*` is any name. */
const PARTS = {
  "The world": "",
  "A room": "rooms *",
  "An exit": "rooms * exits",
  "An item": "items *",
  "An outcome, under a verb in actions": "items * actions *",
  "A condition, under if": "rooms * exits if",
  "A timer": "timers *",
};

function Chapter({ title, file }: { title: string; file: string }) {
  const open = (world: string) => go({ screen: "author", draft: addDraft(world) });
  return (
    <>
      <h2>{title}</h2>
      {MANUAL[`../../../docs/${file}`]?.map(({ heading, html, world }) => (
        <details key={heading} open={opened.has(heading)} onToggle={remember(heading)}>
          <summary>{heading}</summary>
          {world && (
            <button type="button" class="small" onClick={() => open(world)}>
              Open this as a new draft
            </button>
          )}
          <div class="manual" dangerouslySetInnerHTML={{ __html: html }} />
        </details>
      ))}
    </>
  );
}

/** The sections that are unfolded. They stay so when another draft is opened. */
const opened = new Set<string>();

const remember = (heading: string) => (event: { currentTarget: HTMLDetailsElement }) => {
  if (event.currentTarget.open) opened.add(heading);
  else opened.delete(heading);
};

function Keys({ part, path }: { part: string; path: string }) {
  return (
    <details>
      <summary>{part}</summary>
      <dl>
        {[...keysAt(path.match(/\S+/g) ?? [])].map(([key, help]) => (
          <div key={key}>
            <dt>
              <code>{key}</code>
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function Help() {
  return (
    <div class="panel help">
      <p>
        Change the text, and see <b>Check</b> follow it. Try your world under <b>Play</b>. When it
        is ready, <b>Give it away</b> makes one file that plays in any browser.
      </p>
      <Chapter title="Tutorial" file="tutorial.md" />
      <Chapter title="Recipes" file="recipes.md" />
      <h2>Every key</h2>
      {Object.entries(PARTS).map(([part, path]) => (
        <Keys key={part} part={part} path={path} />
      ))}
      <h2>The keyboard</h2>
      <p>
        Ctrl-Space suggests, Ctrl-F finds and replaces, Ctrl-/ makes a comment, and F8 goes to the
        next error. Tab and Shift-Tab indent. To leave the text, press Escape and then Tab.
      </p>
    </div>
  );
}
