// The notebook: each card's exact chance, in a small table for each colour.
import { type Colour, VALUES } from "../../sleuth/card.ts";
import type { NotebookEntry } from "../../sleuth/notebook.ts";
import { type Clue, matches, propertiesOf, type Question } from "../../sleuth/question.ts";
import { describeHandsLeft, formatChance } from "../../sleuth/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { phrase } from "./phrases.ts";
import { PipIcon } from "./pip.tsx";

interface Choosing {
  subject: Question;
  onSubject(subject: Question): void;
}

const MARKS = { found: "✓", "ruled out": "·", possible: undefined };

function Cell({ entry, subject, onSubject }: Choosing & { entry: NotebookEntry }) {
  const { card, status, chance } = entry;
  const percentage = formatChance(chance);
  return (
    <td>
      {/* The counters do the same by keyboard, so Tab is spared these 64 stops. */}
      <button
        type="button"
        class="notebook-cell"
        tabIndex={-1}
        data-status={status}
        style={{ "--chance": chance }}
        aria-label={`${phrase(card)}: ${status === "possible" ? percentage : status}`}
        aria-current={propertiesOf(subject).length > 0 && matches(card, subject)}
        onClick={() => onSubject(card)}
      >
        {MARKS[status] ?? percentage.replace("%", "")}
      </button>
    </td>
  );
}

function Page({
  colour,
  cards,
  ...choosing
}: Choosing & { colour: Colour; cards: NotebookEntry[] }) {
  return (
    <table class="notebook-page">
      <caption class={`team-${colour.toLowerCase()}`}>{colour.toLowerCase()}</caption>
      <thead>
        <tr>
          <td />
          {VALUES.number.map((number) => (
            <th key={number} scope="col">
              {number}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {VALUES.shape.map((shape) => (
          <tr key={shape}>
            <th scope="row">
              <PipIcon subject={{ colour, shape }} />
              <span class="unseen">{shape.toLowerCase()}</span>
            </th>
            {cards
              .filter(({ card }) => matches(card, { colour, shape }))
              .map((entry) => (
                <Cell key={entry.card.number} entry={entry} {...choosing} />
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NotebookPanel({ clues, ...choosing }: Choosing & { clues: readonly Clue[] }) {
  const work = useJob("notebook", clues);
  const { latest } = work;
  const left = <span role="status">{latest && describeHandsLeft(latest.hands)}</span>;
  return (
    <Panel title="Notebook" beside={left}>
      <WorkStatus work={work} doing="Counting" />
      <div class="notebook-pages" aria-busy={!work.value}>
        {latest &&
          VALUES.colour.map((colour) => (
            <Page key={colour} colour={colour} cards={latest.cards} {...choosing} />
          ))}
      </div>
      <p class="aside">
        Each card's exact chance of being in the hand, in per cent. A dot is ruled out, and a tick
        is found. Tap a card to pick it.
      </p>
    </Panel>
  );
}
