// Help beside the text: the manual's tutorial and recipes, and every key of the format.
import { useLayoutEffect, useRef } from "preact/hooks";
import { addDraft } from "../adventure/drafts.ts";
import { Button } from "../parts/button.tsx";
import { go } from "../shell/router.ts";
import { keysAt } from "./editor/suggestions.ts";

/** scripts/bundle-page.js makes one of these from each `## ` section of a Markdown file. */
interface Topic {
  readonly heading: string;
  readonly html: string;
  /** The last whole world in it. */
  readonly world?: string;
}

/** Asks for a topic to be unfolded and brought into view. Each new object asks again. */
export interface HelpRequest {
  readonly heading: string;
}

const MANUAL = import.meta.glob<Topic[]>("../../../docs/{tutorial,recipes}.md", {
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

/** The headings that are unfolded. They stay so when another draft is opened. */
const unfolded = new Set<string>();

interface TopicProps {
  topic: Topic;
  request: HelpRequest | undefined;
}

function TopicDetails({ topic: { heading, html, world }, request }: TopicProps) {
  const summary = useRef<HTMLElement>(null);
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (request?.heading !== heading || !details.current) return;
    unfolded.add(heading);
    details.current.open = true;
    summary.current?.focus();
    // Unlike `scrollIntoView`, this leaves the window where it is.
    details.current.closest(".pane")?.scrollTo({ top: details.current.offsetTop });
  }, [request]);
  const remember = () => (details.current?.open ? unfolded.add(heading) : unfolded.delete(heading));
  return (
    <details ref={details} open={unfolded.has(heading)} onToggle={remember}>
      <summary ref={summary}>{heading}</summary>
      {world && (
        <Button onClick={() => go({ screen: "author", draft: addDraft(world) })}>
          Open this as a new draft
        </Button>
      )}
      <div class="manual" dangerouslySetInnerHTML={{ __html: html }} />
    </details>
  );
}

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

export function Help({ request }: { request: HelpRequest | undefined }) {
  const topicsOf = (file: string) =>
    MANUAL[`../../../docs/${file}`]?.map((topic) => (
      <TopicDetails key={topic.heading} topic={topic} request={request} />
    ));
  return (
    <div class="panel help">
      <p>
        Change the text, and see <b>Check</b> follow it. Try your world under <b>Play</b>, which
        replays your commands after each edit. When it is ready, <b>Give it away</b> makes one file
        that plays in any browser. To start afresh, see <b>Drafts</b>.
      </p>
      <h2>Tutorial</h2>
      {topicsOf("tutorial.md")}
      <h2>Recipes</h2>
      {topicsOf("recipes.md")}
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
