// The story so far, as a column of prose.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../adventure/play/wording.ts";
import { Button } from "../parts/button.tsx";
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

interface Props {
  /** A turn's `notes` follow its messages. */
  turns: readonly (StoryTurn & { notes?: ComponentChildren })[];
  /** Called after a click that neither worked a control nor selected any text. */
  onIdleClick?: () => void;
  /** Ways to answer the last turn. They stay in view while it is read. */
  children?: ComponentChildren;
}

export function Transcript({ turns, onIdleClick, children }: Props) {
  const boxRef = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useLayoutEffect(() => {
    const box = boxRef.current;
    if (!box) return undefined;
    // The last line's own spacing may be out of view with nothing left to read.
    const measure = () => setHasMore(box.scrollHeight - box.scrollTop - box.clientHeight > 16);
    // This shows the end of the story or, if the last turn is too long for that, that turn's start.
    const showLastTurn = () => {
      box.scrollTop = box.querySelector<HTMLElement>(".turn:last-child")?.offsetTop ?? 0;
      measure();
    };
    showLastTurn();
    const resizes = new ResizeObserver(showLastTurn);
    resizes.observe(box);
    box.onscroll = measure;
    return () => resizes.disconnect();
  }, [turns]);

  const readOn = () => boxRef.current?.scrollBy(0, boxRef.current.clientHeight * 0.7);
  const onClick = ({ target }: MouseEvent) => {
    if (!(target as Element).closest("button") && !getSelection()?.toString()) onIdleClick?.();
  };
  return (
    // biome-ignore lint/a11y: the click only moves the focus, which a keyboard does with Tab.
    <div class="story" onClick={onClick}>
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
      </Scroller>
      {hasMore && (
        <div class="more">
          <Button onClick={readOn}>
            More <span aria-hidden="true">↓</span>
          </Button>
        </div>
      )}
      {children}
    </div>
  );
}
