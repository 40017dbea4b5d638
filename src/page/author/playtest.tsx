// Play beside the text. The game is only the commands typed so far, which are replayed from the
// start whenever the world changes.
import { useMemo } from "preact/hooks";
import { Game } from "../../adventure/play/game.ts";
import type { World } from "../../adventure/rules/world.ts";
import { counted } from "../../common/text.ts";
import { CommandLine } from "../adventure/command-line.tsx";
import { Taps } from "../adventure/taps.tsx";
import { Transcript } from "../adventure/transcript.tsx";
import type { Demonstration } from "./findings.tsx";

const NO_HINTS = "The Check tab has a way to win, and can play it for you.";

/**
 * Marks a stored command as having come from a button. Typed text is split into commands at each
 * full stop, but a button's "ask about Mr. Hay" must be replayed as one.
 */
const BUTTON_PREFIX = "\t";

const play = (game: Game, line: string) =>
  (line.startsWith(BUTTON_PREFIX) ? game.perform(line) : game.play(line)).messages;

const hasEnded = ({ status }: Game) => status === "won" || status === "lost";

function replay(world: World, commands: readonly string[]) {
  // `startGame` would answer a hint by searching, on this thread and again at every replay.
  const game = new Game(world, { adviser: () => ({ kind: "unknown", text: NO_HINTS }) });
  const opening = { id: 0, command: undefined, messages: game.scene() };
  const turns = commands.map((line, at) => ({
    id: at + 1,
    command: line.trim(),
    messages: play(game, line),
  }));
  return { game, turns: [opening, ...turns] };
}

interface Props {
  world: World;
  commands: readonly string[];
  onCommands(commands: readonly string[], hasEnded: boolean): void;
}

export function Playtest({ world, commands, onCommands }: Props) {
  // The commands before a restart are kept, so that Undo can bring them back.
  const current = useMemo(() => commands.slice(commands.lastIndexOf("restart") + 1), [commands]);
  const { game, turns } = useMemo(() => replay(world, current), [world, current]);
  const send = (line: string) => {
    if (play(game, line).length > 0) onCommands([...commands, line], hasEnded(game));
  };
  const restart = () => current.length > 0 && onCommands([...current, "restart"], false);
  return (
    <div class="playtest" data-focus-fallback=".taps :is(button, input)">
      <div class="row">
        <span class="aside">{counted(game.count, "action")}, replayed after each edit</span>
        <button
          type="button"
          class="small"
          onClick={() => onCommands(commands.slice(0, -1), false)}
        >
          Undo
        </button>
        <button type="button" class="small" onClick={restart}>
          Restart
        </button>
      </div>
      <Transcript turns={turns} />
      <div class="taps felt on-felt">
        {!hasEnded(game) && (
          <div class="chip-rows scroller">
            <Taps key={game.room.name} game={game} onTap={(line) => send(BUTTON_PREFIX + line)} />
          </div>
        )}
        <CommandLine complete={(line) => game.complete(line)} onSend={send} />
      </div>
    </div>
  );
}

interface NoteProps {
  demo: Demonstration;
  isSound: boolean;
  onLine(line: number): void;
  onClose(): void;
}

/** Says whose game is showing, when it is not the author's own. */
export function DemonstrationNote({ demo, isSound, onLine, onClose }: NoteProps) {
  const isMended = demo.softLock && isSound;
  const line = isSound ? undefined : demo.softLock?.line;
  return (
    <div class={isSound ? "headline row sound" : "headline row"}>
      <b>{isMended ? "Mended: the world is now sound." : demo.heading}</b>
      {line && (
        <button type="button" class="small" onClick={() => onLine(line)}>
          Show its line
        </button>
      )}
      <button type="button" class="small" onClick={onClose}>
        Back to my game
      </button>
    </div>
  );
}
