// Play beside the text. The game is only the commands typed so far, which are replayed from the
// start whenever the world changes.
import { useMemo } from "preact/hooks";
import type { Command } from "../../adventure/parser/command.ts";
import { Session } from "../../adventure/play/session.ts";
import type { World } from "../../adventure/rules/world.ts";
import { counted } from "../../common/text.ts";
import { CommandLine } from "../adventure/command-line.tsx";
import { lineFor } from "../adventure/offers.ts";
import { Taps } from "../adventure/taps.tsx";
import { Transcript } from "../adventure/transcript.tsx";
import type { Demonstration } from "./findings.tsx";

const NO_HINTS = "The Check tab has a way to win, and can play it for you.";

function replay(world: World, commands: readonly string[]) {
  const session = new Session(world, { adviser: () => NO_HINTS });
  const messages = session.opening().filter(({ kind }) => kind !== "title");
  const opening = { id: 0, command: undefined, messages };
  const turns = commands.map((command, at) => ({
    id: at + 1,
    command,
    messages: session.send(command),
  }));
  return { session, turns: [opening, ...turns] };
}

interface Props {
  world: World;
  commands: readonly string[];
  onCommands(commands: readonly string[], hasEnded: boolean): void;
}

export function Playtest({ world, commands, onCommands }: Props) {
  // The commands before a restart are kept, so that Undo can bring them back.
  const current = useMemo(() => commands.slice(commands.lastIndexOf("restart") + 1), [commands]);
  const { session, turns } = useMemo(() => replay(world, current), [world, current]);
  const { state } = session;
  const send = (line: string) => {
    const reply = session.send(line);
    if (reply.length > 0) onCommands([...commands, line], Boolean(session.state.ending));
    return reply;
  };
  const restart = () => current.length > 0 && onCommands([...current, "restart"], false);
  // A topic typed in a box may hold "then" or a full stop, which must not start another command.
  const tap = (line: string, topic?: Command) => {
    const [action] =
      topic?.kind === "act" && /[^\p{L}\d ]|\bthen\b/iu.test(line) ? topic.actions : [];
    return send(action ? lineFor(world, state, action) : line);
  };
  return (
    <div class="playtest" data-heir=".taps :is(button, input)">
      <div class="row">
        <span class="aside">{counted(state.count, "action")}, replayed after each edit</span>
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
        {!state.ending && (
          <div class="chip-rows scroller">
            <Taps key={state.room} world={world} state={state} onTap={tap} />
          </div>
        )}
        <CommandLine complete={(line) => session.complete(line)} onSend={send} />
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
          Show its rule
        </button>
      )}
      <button type="button" class="small" onClick={onClose}>
        Back to my game
      </button>
    </div>
  );
}
