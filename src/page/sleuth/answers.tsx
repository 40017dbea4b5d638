// The answers so far or, before there are any, the rules.
import { Card } from "../../sleuth/card.ts";
import { subjectOf } from "../../sleuth/question.ts";
import type { GameEvent, GameState } from "../../sleuth/state.ts";
import { Panel } from "../parts/panel.tsx";
import { CardFace, Sketch } from "./card.tsx";
import { phraseMove, shortAnswer } from "./phrases.ts";

const SPECIMENS = [
  new Card("RED", "HEXAGON", 1),
  new Card("BLUE", "CIRCLE", 2),
  new Card("GREEN", "DIAMOND", 3),
  new Card("YELLOW", "RHOMBUS", 4),
];

function Rules() {
  return (
    <Panel title="How to play">
      <div class="rules">
        <p>
          The deck has 64 cards: one for each colour, shape and number. These four are examples.
        </p>
        <div class="specimens">
          {SPECIMENS.map((card) => (
            <CardFace key={card.number} face={card} />
          ))}
        </div>
        <p>
          Three have been dealt face down. Ask how many of them are red, say, or are red circles.
          When you think you know a card, guess it.
        </p>
        <p>
          Each question and each wrong guess scores 1, and a right guess is free. Lower is better.
        </p>
      </div>
    </Panel>
  );
}

function Answer({ event }: { event: GameEvent }) {
  return (
    <li class="clue">
      <Sketch subject={subjectOf(event)} />
      <span>{phraseMove(event)}</span>
      <span class={`answer ${event.outcome}`}>{shortAnswer(event)}</span>
    </li>
  );
}

export function Answers({ state }: { state: GameState }) {
  const { clues, score } = state;
  if (clues.length === 0) return <Rules />;
  return (
    <Panel title="Answers so far" beside={<b class="score">Score {score}</b>}>
      <ol>
        {clues.map((event, at) => (
          <Answer key={at} event={event} />
        ))}
      </ol>
    </Panel>
  );
}
