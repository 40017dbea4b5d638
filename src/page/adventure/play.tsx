// One game of an adventure: the story and the ways to act, with the map and the saves beside them.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playerMap } from "../../adventure/map/player-map.ts";
import type { Command } from "../../adventure/parser/command.ts";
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
  const hint = useJob("hint", story.hintWanted && { ...story.hintWanted, text });
  useLayoutEffect(() => {
    if (hint.value === undefined) return;
    story.tellHint(hint.value);
    redraw({});
  }, [story, hint.value]);
  const by = (way: "send" | "tap") => (line: string, command?: Command) => {
    redraw({});
    return story[way](line, command);
  };
  return { story, hint, send: by("send"), tap: by("tap") };
}

export function Play({ children, ...playable }: Playable & { children?: ComponentChildren }) {
  const { story, hint, send, tap } = useStory(playable);
  const { session } = story;
  const { world, state, question } = session;
  const map = useJob("exploredMap", playerMap(session.history));

  return (
    <div class="adventure">
      <Heading title={world.title}>
        <span class="aside">{counted(state.count, "action")}</span>
        <button type="button" class="small" onClick={() => tap("undo")}>
          Undo
        </button>
        <button type="button" class="small" onClick={() => tap("hint")}>
          Hint
        </button>
        <ConfirmButton
          label="Restart"
          question="Start again from the beginning? Your saves will stay."
          onConfirm={() => tap("restart")}
        />
        {children}
      </Heading>
      <div class="story" data-heir=".taps button">
        <Transcript turns={story.turns} />
        <WorkStatus work={hint} doing="Thinking" />
        <div class="taps felt on-felt">
          <div class="chip-rows scroller">
            {question?.kind === "which" && (
              <ChipRow label="Which?">
                {question.choices.map(({ name }, at) => (
                  <Chip key={name} onTap={() => send(String(at + 1))}>
                    {name}
                  </Chip>
                ))}
              </ChipRow>
            )}
            {story.suggestion && (
              <ChipRow label="Hint">
                <Chip onTap={() => tap(story.suggestion ?? "")}>{story.suggestion}</Chip>
              </ChipRow>
            )}
            {state.ending ? (
              <ChipRow label="The end">
                <Chip onTap={() => tap("undo")}>Take back the last move</Chip>
                <Chip onTap={() => tap("restart")}>Play again</Chip>
              </ChipRow>
            ) : (
              <Taps key={state.room} world={world} state={state} onTap={tap} />
            )}
          </div>
          <CommandLine complete={(line) => session.complete(line)} onSend={send} />
        </div>
      </div>
      <div class="story-side">
        <MapView work={map} onRoom={(room) => tap(`travel ${world.map.room(room).displayName}`)} />
        <SavesPanel saves={story.saves} onTap={tap} />
      </div>
    </div>
  );
}
