// What the player has to go on: the rules, and the answers so far.
import { Card } from "../../sleuth/card.ts";
import { shortAnswer } from "../../sleuth/notation.ts";
import { subjectOf } from "../../sleuth/question.ts";
import type { GameEvent, GameState } from "../../sleuth/state.ts";
import { HARD_RULE } from "../../sleuth/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { CardFace, QuestionIcon } from "./cards.tsx";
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
        The deck has 64 cards: every mix of 4 colours, 4 shapes and 4 numbers. The dealer holds any
        three, and they may share a colour, shape or number. Ask how many are red, say, or are red
        circles. <b>The game ends when you have guessed all three.</b>
      </p>
      <p>Each question and each wrong guess scores 1. Right guesses are free. Lower is better.</p>
      {hard && <p>{HARD_RULE}</p>}
      <div class="sample-cards">
        {SAMPLE_CARDS.map((card) => (
          <CardFace key={card.number} face={card} />
        ))}
      </div>
    </details>
  );
}

/** The answers, from the one at the index `from`. */
export function Clues({ clues, from = 0 }: { clues: readonly GameEvent[]; from?: number }) {
  return (
    <ol class="clues">
      {[...clues.entries()].slice(Math.max(from, 0)).map(([at, event]) => (
        <li key={at} class="clue">
          <QuestionIcon subject={subjectOf(event)} />
          <span>{shortPhrase(subjectOf(event))}</span>
          <span class={`answer ${event.outcome}`}>{shortAnswer(event)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Answers({ state: { clues, score } }: { state: GameState }) {
  if (clues.length === 0) return null;
  return (
    <Panel title="Answers so far" beside={<b class="score">Score {score}</b>}>
      <Clues clues={clues} />
    </Panel>
  );
}
