// The story so far, as a column of prose.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../adventure/play/wording.ts";
import { Scroller } from "../parts/scroller.tsx";
import type { StoryTurn } from "./story.ts";

function MessageLine({ message: { kind, term, text } }: { message: Message }) {
  // The page has the title as its heading.
  if (kind === "title") return null;
  if (kind === "room") return <h2 dir="auto">{text}</h2>;
  return (
    <p class={`told-${kind}`} dir="auto">
      {term !== undefined && <b>{term} </b>}
      {text}
    </p>
  );
}

/** Shows the end of the story or, if the last turn is too long for that, the start of that turn. */
function showLastTurn(box: HTMLElement): void {
  const turn = box.querySelector<HTMLElement>(".turn:last-child");
  // If the turn passed through several rooms, the last is the one that the player needs to see.
  const [, ...laterRooms] = turn?.querySelectorAll("h2") ?? [];
  const start = (laterRooms.at(-1) ?? turn)?.offsetTop ?? 0;
  box.scrollTop = box.querySelector(".answers") ? box.scrollHeight : start;
}

interface Props {
  /** A turn's `notes` follow its messages. */
  turns: readonly (StoryTurn & { notes?: ComponentChildren })[];
  /** Ways to answer the last turn. */
  children?: ComponentChildren;
}

export function Transcript({ turns, children }: Props) {
  const boxRef = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = boxRef.current;
    if (!box || turns.length === 0) return undefined;
    showLastTurn(box);
    const resizes = new ResizeObserver(() => showLastTurn(box));
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [turns]);

  return (
    <Scroller label="Story" class="transcript" boxRef={boxRef}>
      <div role="log">
        {turns.map(({ id, command, messages, notes }) => (
          <div class="turn" key={id}>
            {command && <p class="told-command">{command}</p>}
            {messages.map((message, at) => (
              <MessageLine key={at} message={message} />
            ))}
            {notes}
          </div>
        ))}
      </div>
      {children}
    </Scroller>
  );
}
