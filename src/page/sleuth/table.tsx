// One game of Sleuth. Only `step` meets the hand: all that is drawn comes from the state.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HAND_SIZE } from "../../sleuth/card.ts";
import { shareText } from "../../sleuth/daily.ts";
import type { Move, Question } from "../../sleuth/question.ts";
import { type GameState, startGame, step } from "../../sleuth/state.ts";
import { reveal } from "../parts/reveal.ts";
import { CopyButton } from "../parts/sharing.tsx";
import type { Route } from "../shell/link.ts";
import { announce, notify } from "../shell/notices.tsx";
import { keep, recall, useStorage } from "../shell/storage.ts";
import { Answers } from "./answers.tsx";
import { CardBack, CardFace } from "./card.tsx";
import { Hint } from "./hint.tsx";
import { type Game, keepGame, playerFor, recallGame } from "./kept-game.ts";
import { NotebookPanel } from "./notebook-panel.tsx";
import { phraseAnswer, phraseWin } from "./phrases.ts";
import { Picker } from "./picker.tsx";
import { ReviewPanel } from "./review-panel.tsx";

const NOTEBOOK = "notebook";

function call(state: GameState): string {
  if (state.isOver) return phraseWin(state);
  const last = state.clues.at(-1);
  return last ? phraseAnswer(last) : "Three cards, face down. What will you ask?";
}

function Hand({ state }: { state: GameState }) {
  const places = Array.from({ length: HAND_SIZE }, (_, at) => state.found[at]);
  return (
    <ol class="hand" aria-label="The hand">
      {places.map((card, at) => (
        <li key={at}>{card ? <CardFace face={card} /> : <CardBack />}</li>
      ))}
    </ol>
  );
}

function Afterwards({ route, game, onNewHand }: Props & { game: Game }) {
  const result = route.daily && shareText(route.daily, game.state, game.hints?.length);
  return (
    <>
      {result && <p class="share">{result}</p>}
      <div class="row centred">
        <button type="button" class="primary move" onClick={onNewHand}>
          Deal again
        </button>
      </div>
      <div class="row centred">
        {result ? (
          <CopyButton label="Copy the result" text={() => result} />
        ) : (
          <button
            type="button"
            class="small"
            onClick={() => keepGame(route, { state: startGame() })}
          >
            Play this hand again
          </button>
        )}
      </div>
    </>
  );
}

interface Props {
  /** It names one hand. */
  route: Route;
  onNewHand(): void;
}

export function Table({ route, onNewHand, children }: Props & { children: ComponentChildren }) {
  // The game is read from storage each time, so that two tabs play it as one.
  useStorage();
  const kept = recallGame(route);
  const isDamaged = !kept;
  useLayoutEffect(() => {
    if (isDamaged) notify("The moves kept for this hand are damaged, so it starts afresh.");
  }, [isDamaged]);
  const game = kept ?? { state: startGame() };
  const { state, hints } = game;
  const { clues, isOver } = state;
  const hasNotebook = recall(NOTEBOOK) !== undefined;
  const isHinted = hints?.at(-1) === clues.length;
  const [subject, setSubject] = useState<Question>({});
  const [hintsAsked, setHintsAsked] = useState(0);

  const play = (move: Move) => {
    const next = step(playerFor(route), state, move).state;
    keepGame(route, { state: next, hints: hints ?? (hasNotebook ? [] : undefined) });
    setSubject({});
    announce(call(next));
  };
  const takeHint = () => {
    if (!isHinted) keepGame(route, { state, hints: [...(hints ?? []), clues.length] });
    setHintsAsked(hintsAsked + 1);
  };
  const toggleNotebook = () => {
    requestAnimationFrame(() => reveal(document.querySelector(".notebook-pages")));
    keep(NOTEBOOK, hasNotebook ? null : "open");
    if (!hasNotebook && clues.length > 0) keepGame(route, { state, hints: hints ?? [] });
  };

  return (
    <div class="sleuth">
      <div class="felt on-felt card-table" data-heir=".move">
        <Hand state={state} />
        <p class="call">{call(state)}</p>
        {isOver ? (
          <Afterwards route={route} game={game} onNewHand={onNewHand} />
        ) : (
          <>
            <Picker subject={subject} onSubject={setSubject} onMove={play} />
            <div class="row centred">
              <button type="button" class="small" onClick={takeHint}>
                Hint
              </button>
              <button
                type="button"
                class="small"
                aria-pressed={hasNotebook}
                onClick={toggleNotebook}
              >
                Notebook
              </button>
            </div>
            {isHinted && <Hint key={hintsAsked} clues={clues} onSubject={setSubject} />}
          </>
        )}
        <div class="table-foot">{children}</div>
      </div>
      {isOver ? (
        <ReviewPanel clues={clues} hints={hints?.length ?? 0} />
      ) : (
        <div class="stack">
          {hasNotebook && <NotebookPanel clues={clues} subject={subject} onSubject={setSubject} />}
          <Answers state={state} />
        </div>
      )}
    </div>
  );
}
