// What the player has to go on: the rules, and the answers so far.
import { Card } from "../../sleuth/card.ts";
import { shortAnswer } from "../../sleuth/notation.ts";
import { subjectOf } from "../../sleuth/question.ts";
import type { GameEvent, GameState } from "../../sleuth/state.ts";
import { HARD_RULE } from "../../sleuth/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { CardFace, Sketch } from "./cards.tsx";
import { shortPhrase } from "./phrases.ts";

const SAMPLE_CARDS = [
  new Card("RED", "HEXAGON", 1),
  new Card("BLUE", "CIRCLE", 2),
  new Card("GREEN", "DIAMOND", 3),
  new Card("YELLOW", "RHOMBUS", 4),
];

export function Rules({ isOpenAtFirst, hard }: { isOpenAtFirst: boolean; hard: boolean }) {
  return (
    <details class="panel rules" open={isOpenAtFirst}>
      <summary>How to play{hard && " the hard dealer"}</summary>
      <p>
        The dealer has three of 64 cards, one for each colour, shape and number. Ask how many are
        red, say, or are red circles. <b>The game ends when you have guessed all three.</b>
      </p>
      <p>Each question and each wrong guess scores 1. Lower is better.</p>
      {hard && <p>{HARD_RULE}</p>}
      <div class="sample-cards">
        {SAMPLE_CARDS.map((card) => (
          <CardFace key={card.number} face={card} />
        ))}
      </div>
    </details>
  );
}

function Answer({ event }: { event: GameEvent }) {
  return (
    <li class="clue">
      <Sketch subject={subjectOf(event)} />
      <span>{shortPhrase(subjectOf(event))}</span>
      <span class={`answer ${event.outcome}`}>{shortAnswer(event)}</span>
    </li>
  );
}

export function Answers({ state }: { state: GameState }) {
  const { clues, score } = state;
  if (clues.length === 0) return null;
  return (
    <Panel title="Answers so far" beside={<b class="score">Score {score}</b>}>
      <ol class="clues">
        {clues.map((event, at) => (
          <Answer key={at} event={event} />
        ))}
      </ol>
    </Panel>
  );
}
