// One game of an adventure. It fills the window: the story, the things to tap and the command line,
// and the map or the menu when they are asked for.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playerMap } from "../../adventure/map/player-map.ts";
import { counted } from "../../common/text.ts";
import { Button } from "../parts/button.tsx";
import { Heading } from "../parts/heading.tsx";
import { redraw } from "../shell/redraw.ts";
import { forget, keep, recall } from "../shell/storage.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { CommandLine } from "./command-line.tsx";
import * as jobs from "./jobs.ts";
import { MapView } from "./map-view.tsx";
import { Menu } from "./menu.tsx";
import type { Playable } from "./shipped.ts";
import { Story } from "./story.ts";
import { Chip, ChipRow, Taps } from "./taps.tsx";
import { Transcript } from "./transcript.tsx";

const TAPS_FOLDED = "taps-folded";

/** The story as the last tab to play has left it, with the hints and warnings that it waits for. */
function useStory({ world, text, gameKey }: Playable) {
  const opened = useMemo((): { story?: Story } => ({}), [world, text, gameKey]);
  const latest = () => {
    if (!opened.story || opened.story.isStale) opened.story = new Story({ world, text, gameKey });
    return opened.story;
  };
  const story = latest();
  const request = () => ({ save: story.game.save(), text });
  // A second press asks for the same job, so it neither restarts the search nor skips the nudge.
  const hint = useJob(jobs.hint, story.game.awaitsHint ? request() : undefined);
  useLayoutEffect(() => {
    if (hint.value === undefined) return;
    story.tellHint(hint.value);
    redraw();
  }, [story, hint.value]);
  const warning = useJob(jobs.warning, story.game.awaitsWarning ? request() : undefined);
  useLayoutEffect(() => {
    if (warning.status !== "done") return;
    story.tellWarning(warning.value);
    redraw();
  }, [story, warning.status]);
  const send = (line: string) => latest().send(line);
  const tap = (command: string) => latest().tap(command);
  return { story, hint, send, tap };
}

/** With a mouse there is a keyboard too. On a touch screen, the focus would raise one over the story. */
function focusCommandLine(screen: HTMLElement | null): void {
  if (matchMedia("(pointer: fine)").matches) {
    screen?.querySelector<HTMLElement>(".command-line input")?.focus();
  }
}

/** `children` are more controls for the menu. */
export function Play({ children, ...playable }: Playable & { children?: ComponentChildren }) {
  const { story, hint, send, tap } = useStory(playable);
  const { game } = story;
  const { world, count, status } = game;
  const { room, question, score, suggestion } = game.view();
  const [panel, setPanel] = useState<"Map" | "Menu">();
  const map = useJob(jobs.exploredMap, panel === "Map" ? playerMap(game.history) : undefined);
  const tally = counted(count, "action") + (score ? `, score ${score.points}/${score.best}` : "");
  const hasEnded = status === "won" || status === "lost";
  const showsTaps = recall(TAPS_FOLDED) === undefined;

  const screen = useRef<HTMLDivElement>(null);
  // This waits for the frame, which gives each new screen's heading the focus.
  useLayoutEffect(() => queueMicrotask(() => focusCommandLine(screen.current)), []);

  return (
    <div class="adventure" ref={screen} data-focus-fallback=".taps button, .transcript">
      <Heading title={world.title} lead={<span class="aside">{tally}</span>}>
        <Button onClick={() => tap("undo")}>Undo</Button>
        {world.show.hints && (
          <Button data-no-repeat onClick={() => tap("hint")}>
            Hint
          </Button>
        )}
        {(["Map", "Menu"] as const).map((name) => (
          <Button
            key={name}
            aria-pressed={panel === name}
            onClick={() => setPanel(panel === name ? undefined : name)}
          >
            {name}
          </Button>
        ))}
      </Heading>
      {panel === "Map" && (
        <MapView work={map} onRoom={(key) => tap(`travel ${world.map.room(key).displayName}`)} />
      )}
      {panel === "Menu" && (
        <Menu story={story} onTap={tap} onClose={() => setPanel(undefined)}>
          {children}
        </Menu>
      )}
      <Transcript turns={story.turns} onIdleClick={() => focusCommandLine(screen.current)}>
        {question && question.choices.length > 0 && (
          <ChipRow label="Which?" class="answers">
            {question.choices.map((name, at) => (
              <Chip key={at} onClick={() => send(String(at + 1))}>
                {name}
              </Chip>
            ))}
          </ChipRow>
        )}
        {suggestion && (
          <ChipRow label="Hint" class="answers">
            <Chip onClick={() => tap(suggestion)}>{suggestion}</Chip>
          </ChipRow>
        )}
        {story.undos > 0 && (
          <ChipRow label="Warning" class="answers">
            <Chip onClick={() => story.heedWarning()}>
              Take back the last {story.undos > 1 ? `${story.undos} moves` : "move"}
            </Chip>
          </ChipRow>
        )}
        <WorkStatus work={hint} doing="Thinking" />
      </Transcript>
      {showsTaps && (
        <div class="taps felt on-felt scroller">
          {hasEnded ? (
            <ChipRow label="The end" class="ending">
              <Chip onClick={() => tap("undo")}>Take back the last move</Chip>
              <Chip onClick={() => tap("restart")}>Play again</Chip>
            </ChipRow>
          ) : (
            <Taps key={room.name} game={game} onTap={tap} />
          )}
        </div>
      )}
      <div class="command-bar">
        <CommandLine complete={(line) => game.complete(line)} onSend={send} />
        <Button
          class="fold"
          aria-label="Things to tap"
          title={showsTaps ? "Fold away the things to tap" : "Show the things to tap"}
          aria-expanded={showsTaps}
          onClick={() => (showsTaps ? keep(TAPS_FOLDED, "yes") : forget(TAPS_FOLDED))}
        >
          <svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
            <path d="M2 4h9v7H2zM13 4h9v7h-9zM2 13h9v7H2zM13 13h9v7h-9z" />
          </svg>
        </Button>
      </div>
    </div>
  );
}
