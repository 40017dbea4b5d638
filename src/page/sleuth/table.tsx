// One game of Sleuth. Only `step` meets the hand: all that is drawn comes from the state.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HAND_SIZE } from "../../sleuth/card.ts";
import { dailySeed, shareText, today } from "../../sleuth/daily.ts";
import type { Move, Question } from "../../sleuth/question.ts";
import { type GameState, step } from "../../sleuth/state.ts";
import { Button } from "../parts/button.tsx";
import { ConfirmButton } from "../parts/confirm.tsx";
import { ShareButton } from "../parts/sharing.tsx";
import type { Route } from "../shell/link.ts";
import { announce } from "../shell/notices.tsx";
import { address, go } from "../shell/router.ts";
import { Answers, Clues } from "./answers.tsx";
import { CardBack, CardFace } from "./cards.tsx";
import { Hint, NotebookPanel } from "./coach.tsx";
import {
  bestScore,
  dealerFor,
  type Game,
  isHard,
  isPractice,
  recallGame,
  restartGame,
  updateGame,
} from "./kept-games.ts";
import { PencilMarks } from "./pencil-marks.tsx";
import { phraseAnswer, phraseWin } from "./phrases.ts";
import { Picker } from "./picker.tsx";
import { NextHand, RecordPanel } from "./record.tsx";
import { ReviewPanel } from "./review.tsx";

const LATEST_ANSWERS = 3;

/** What the dealer last said. */
function dealersLine(state: GameState, hard: boolean): string {
  if (state.isOver) return phraseWin(state);
  const last = state.clues.at(-1);
  if (last) return phraseAnswer(last);
  return hard
    ? "I choose my cards as late as I can."
    : "Three cards, face down. What will you ask?";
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

/** A daily hand is replayed under its seed, as another game, so that its first result stands. */
function playAgain(route: Route): void {
  const replay: Route = route.daily ? { screen: "sleuth", seed: dailySeed(route.daily) } : route;
  if (recallGame(replay).state.isOver) restartGame(replay);
  go(replay);
}

interface Props {
  game: Game;
  onNewHand(): void;
}

function AfterTheGame({ game: { route, state, hints }, onNewHand }: Props) {
  const result = route.daily && shareText(route.daily, state, hints?.length);
  // The address of a file on this disk would be of no use to anyone else.
  const link = () => (location.protocol.startsWith("http") ? `\n${address()}` : "");
  return (
    <>
      {result && <p class="share">{result}</p>}
      <div class="row centred">
        {result ? (
          <ShareButton
            label="Share the result"
            class="primary move"
            text={() => result + link()}
            hasSheet
          />
        ) : isHard(route) ? (
          <Button class="primary move" onClick={() => restartGame(route)}>
            Try for a lower score
          </Button>
        ) : (
          <Button class="primary move" onClick={onNewHand}>
            Deal again
          </Button>
        )}
      </div>
      <div class="row centred">
        {result && <Button onClick={onNewHand}>Deal again</Button>}
        {!isHard(route) && <Button onClick={() => playAgain(route)}>Play this hand again</Button>}
      </div>
    </>
  );
}

/** What the game counts for, and what is at stake in using the coach. */
function footnoteFor(game: Game): ComponentChildren {
  const { route, state, hints } = game;
  const best = bestScore(game);
  if (isHard(route) && best !== undefined) return `Your best without the coach is ${best}.`;
  if (isPractice(game)) return "This is practice, and is no part of your record.";
  if (!route.daily) return undefined;
  if (route.daily > today()) return `This hand will join your record on ${route.daily}.`;
  if (state.isOver) return <NextHand />;
  if (!hints) return "If you use a hint or the notebook, your result will say so.";
  return `Your result will say that you used ${hints.length > 0 ? "a hint" : "the notebook"}.`;
}

export function CardTable({ game, onNewHand, children }: Props & { children: ComponentChildren }) {
  const { route, state, hints, hasNotebook = false } = game;
  const { clues, isOver } = state;
  const hard = isHard(route);
  const [subject, setSubject] = useState<Question>({});
  // Each press of Hint raises the count, which shows the hint afresh and sets out its counters.
  const [hintRequest, setHintRequest] = useState({ at: -1, count: 0 });
  const [isNotebookWanted, setNotebookWanted] = useState(false);
  const hasHintBeenShown = hints?.at(-1) === clues.length;

  const play = (move: Move) => {
    const next = updateGame(route, ({ state }) =>
      state.isOver ? {} : { state: step(dealerFor(route), state, move).state },
    );
    setSubject({});
    setHintRequest({ ...hintRequest, at: -1 });
    announce(dealersLine(next.state, hard));
  };
  // The coach is counted only once its help is on the screen, since its work can fail.
  const countHint = () => {
    if (!hasHintBeenShown)
      updateGame(route, (now) => ({ hints: [...(now.hints ?? []), clues.length] }));
  };
  const countNotebook = () => {
    if (!hints && clues.length > 0) updateGame(route, (now) => ({ hints: now.hints ?? [] }));
  };
  const askForHint = () => setHintRequest({ at: clues.length, count: hintRequest.count + 1 });
  const toggleNotebook = () => {
    setNotebookWanted(!hasNotebook);
    updateGame(route, () => ({ hasNotebook: !hasNotebook }));
  };
  const restart = () => {
    setHintRequest({ ...hintRequest, at: -1 });
    restartGame(route);
  };

  const position = { clues, hard };
  const footnote = footnoteFor(game);
  return (
    <>
      <div class="felt on-felt card-table" data-focus-fallback=".move">
        <div class="table-top">
          <Hand state={state} />
          {/* On a phone the whole list is a screen away from the counters. */}
          {!isOver && clues.length > 0 && (
            <div class="latest" aria-hidden="true">
              <Clues clues={clues} from={clues.length - LATEST_ANSWERS} />
            </div>
          )}
        </div>
        <p class="call">{dealersLine(state, hard)}</p>
        {isOver ? (
          <AfterTheGame game={game} onNewHand={onNewHand} />
        ) : (
          <>
            <Picker subject={subject} onSubject={setSubject} onMove={play} />
            <div class="row centred">
              <Button onClick={askForHint}>Hint</Button>
              <Button aria-pressed={hasNotebook} onClick={toggleNotebook}>
                Notebook
              </Button>
              {hard && (
                <ConfirmButton
                  label="Start again"
                  question="Discard this game's moves and pencil marks?"
                  onConfirm={restart}
                />
              )}
            </div>
            {(hasHintBeenShown || hintRequest.at === clues.length) && (
              <Hint
                key={hintRequest.count}
                position={position}
                onShown={countHint}
                onSubject={setSubject}
              />
            )}
          </>
        )}
        {footnote && <p class="aside footnote">{footnote}</p>}
      </div>
      <div class="stack">
        {!isOver && hasNotebook && (
          <NotebookPanel
            position={position}
            shouldReveal={isNotebookWanted}
            onShown={countNotebook}
            subject={subject}
            onSubject={setSubject}
            onMove={play}
          />
        )}
        {!isOver && <Answers state={state} />}
        {!isOver && <PencilMarks game={game} />}
        {route.daily && <RecordPanel game={game} />}
        {isOver && <ReviewPanel game={game} />}
        {children}
      </div>
    </>
  );
}
