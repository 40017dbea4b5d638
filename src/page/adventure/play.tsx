// One game of an adventure: the story and the ways to act, with the map and the saves beside them.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playerMap } from "../../adventure/map/player-map.ts";
import { counted } from "../../common/text.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Heading } from "../parts/heading.tsx";
import { useStorage } from "../shell/storage.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { Chip, ChipRow } from "./chips.tsx";
import { CommandLine } from "./command-line.tsx";
import { MapView } from "./map-view.tsx";
import { SavesPanel } from "./saves-panel.tsx";
import type { Playable } from "./shipped.ts";
import { Story } from "./story.ts";
import { Taps } from "./taps.tsx";
import { Transcript } from "./transcript.tsx";

/** The story, with ways to change it that also redraw it. */
function useStory({ world, text, gameKey, owner }: Playable) {
  const story = useMemo(
    () => new Story({ world, text, gameKey, owner }),
    [world, text, gameKey, owner],
  );
  const [, redraw] = useState({});
  useStorage();
  story.catchUp();
  // A second press asks for the same job, so it neither restarts the search nor skips the nudge.
  const hint = useJob(
    "hint",
    story.game.awaitsHint ? { save: story.game.save(), text } : undefined,
  );
  useLayoutEffect(() => {
    if (hint.value === undefined) return;
    story.tellHint(hint.value);
    redraw({});
  }, [story, hint.value]);
  const by = (way: "send" | "tap") => (line: string) => {
    redraw({});
    return story[way](line);
  };
  return { story, hint, send: by("send"), tap: by("tap") };
}

export function Play({ children, ...playable }: Playable & { children?: ComponentChildren }) {
  const { story, hint, send, tap } = useStory(playable);
  const { game } = story;
  const { world, count, status } = game;
  const { room, question, score, suggestion } = game.view();
  const map = useJob("exploredMap", playerMap(game.history));

  return (
    <div class="adventure">
      <Heading title={world.title}>
        <span class="aside tally">
          {score && <span>{`Score ${score.points} of ${score.best}`}</span>}
          <span>{counted(count, "action")}</span>
        </span>
        <button type="button" class="small" onClick={() => tap("undo")}>
          Undo
        </button>
        {world.show.hints && (
          <button type="button" class="small" onClick={() => tap("hint")}>
            Hint
          </button>
        )}
        <ConfirmButton
          label="Restart"
          question="Start again from the beginning? Your saves will stay."
          onConfirm={() => tap("restart")}
        />
        {children}
      </Heading>
      <div class="story" data-focus-fallback=".taps button">
        <Transcript turns={story.turns}>
          {question && question.choices.length > 0 && (
            <ChipRow label="Which?" class="answers">
              {question.choices.map((name, at) => (
                <Chip key={at} onTap={() => send(String(at + 1))}>
                  {name}
                </Chip>
              ))}
            </ChipRow>
          )}
          {suggestion && (
            <ChipRow label="Hint" class="answers">
              <Chip onTap={() => tap(suggestion)}>{suggestion}</Chip>
            </ChipRow>
          )}
        </Transcript>
        <WorkStatus work={hint} doing="Thinking" />
        <div class="taps felt on-felt">
          <div class="chip-rows scroller">
            {status === "won" || status === "lost" ? (
              <ChipRow label="The end" class="ending">
                <Chip onTap={() => tap("undo")}>Take back the last move</Chip>
                <Chip onTap={() => tap("restart")}>Play again</Chip>
              </ChipRow>
            ) : (
              <Taps key={room.name} game={game} onTap={tap} />
            )}
          </div>
          <CommandLine complete={(line) => game.complete(line)} onSend={send} />
        </div>
      </div>
      <div class="story-side">
        <MapView work={map} onRoom={(key) => tap(`travel ${world.map.room(key).displayName}`)} />
        <SavesPanel saves={story.saves} onTap={tap} />
      </div>
    </div>
  );
}
