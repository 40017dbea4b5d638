// The coach during a game: a hint, and the notebook of each card's chance.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, type Colour, VALUES } from "../../sleuth/card.ts";
import type { NotebookEntry } from "../../sleuth/notebook.ts";
import {
  type Move,
  matches,
  propertiesOf,
  type Question,
  subjectOf,
} from "../../sleuth/question.ts";
import {
  describeExpected,
  describeHandsLeft,
  describeNotebook,
  formatChance,
} from "../../sleuth/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { reveal } from "../parts/reveal.ts";
import { announce } from "../shell/notices.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { PipIcon } from "./cards.tsx";
import * as jobs from "./jobs.ts";
import { phrase, phraseAnswer, phraseMove } from "./phrases.ts";

interface Coaching {
  position: jobs.CoachRequest;
  /** Called when the help has been worked out, and is on the screen. */
  onShown(): void;
  onSubject(subject: Question): void;
}

/** It sets out the counters too, but leaves the player to make the move. */
export function Hint({ position, onShown, onSubject }: Coaching) {
  const work = useJob(jobs.advise, position);
  const advice = work.value;
  useLayoutEffect(() => {
    if (!advice?.move) return;
    onShown();
    onSubject(subjectOf(advice.move));
    announce(`Hint: ${phraseMove(advice.move)}\n${advice.why}`);
  }, [advice]);

  if (!advice?.move) return <WorkStatus work={work} doing="Thinking" />;
  return (
    <div class="hint" ref={reveal}>
      <b>{phraseMove(advice.move)}</b>
      <p>{advice.why}</p>
      <p>{describeExpected(advice, position.hard)}</p>
    </div>
  );
}

interface Choosing {
  subject: Question;
  onCard(card: Card): void;
}

const MARKS = { found: "✓", "ruled out": "·", possible: undefined };

function Cell({ entry, subject, onCard }: Choosing & { entry: NotebookEntry }) {
  const { card, status, chance } = entry;
  const percentage = formatChance(chance);
  return (
    <td>
      {/* The counters do the same by keyboard, so Tab skips these 64 buttons. */}
      <button
        type="button"
        class="notebook-cell"
        tabIndex={-1}
        data-status={status}
        style={{ "--chance": chance }}
        aria-label={`${phrase(card)}: ${status === "possible" ? percentage : status}`}
        aria-current={propertiesOf(subject).length > 0 && matches(card, subject)}
        onClick={() => onCard(card)}
      >
        {MARKS[status] ?? percentage.replace("%", "")}
      </button>
    </td>
  );
}

function Block({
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

interface NotebookProps extends Coaching {
  subject: Question;
  /** True if the player has just opened it, rather than come back to a game that had it open. */
  shouldReveal: boolean;
  onMove(move: Move): void;
}

export function NotebookPanel(props: NotebookProps) {
  const { position, subject, shouldReveal, onShown, onSubject, onMove } = props;
  const work = useJob(jobs.notebook, position.clues);
  const { latest } = work;
  const blocks = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<Card>();
  useLayoutEffect(() => {
    if (work.value) onShown();
  }, [work.value]);
  // There are no cells to scroll to until the first count has arrived.
  useLayoutEffect(() => {
    if (latest && shouldReveal) reveal(blocks.current);
  }, [latest === undefined]);

  const onCard = (card: Card) => {
    setPicked(card);
    onSubject(card);
  };
  const last = position.clues.at(-1);
  const isGuessed = picked && last && "guess" in last && matches(picked, last.guess);
  const left = <span role="status">{latest && describeHandsLeft(latest.hands)}</span>;
  return (
    <Panel title="Notebook" beside={left}>
      <WorkStatus work={work} doing="Counting" />
      <div class="colour-blocks notebook-pages" aria-busy={!work.value} ref={blocks}>
        {latest &&
          VALUES.colour.map((colour) => (
            <Block
              key={colour}
              colour={colour}
              cards={latest.cards}
              subject={subject}
              onCard={onCard}
            />
          ))}
      </div>
      {/* On a phone the table is a screen away, so the guess and its answer are offered here too. */}
      {picked === subject ? (
        <button type="button" class="primary near-guess" onClick={() => onMove({ guess: picked })}>
          {phraseMove({ guess: picked })}
        </button>
      ) : (
        isGuessed && <p class="near-guess">{phraseAnswer(last)}</p>
      )}
      <p class="aside">
        {describeNotebook(position.hard)}, in per cent. A dot is ruled out, and a tick is found. Tap
        a card to pick it.
      </p>
    </Panel>
  );
}
