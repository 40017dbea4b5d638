// The world's text, with numbered lines.
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Problem } from "../../adventure/load/problems.ts";

interface Props {
  text: string;
  problems: readonly Problem[];
  areaRef: RefObject<HTMLTextAreaElement | null>;
  onText(text: string): void;
}

/** Puts the caret at a problem, and its line in the middle of the view. */
export function showPlace(area: HTMLTextAreaElement, { line, column }: Problem): void {
  const lines = area.value.split("\n");
  const offset = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  area.setSelectionRange(offset, offset);
  area.focus();
  area.scrollTop = (line * area.scrollHeight) / lines.length - area.clientHeight / 2;
}

/** Indentation is meaning in YAML, so a new line starts where the last one did. */
function keepIndentation(event: KeyboardEvent, area: HTMLTextAreaElement): void {
  if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
  const before = area.value.slice(0, area.selectionStart);
  const indentation = /^ */.exec(before.slice(before.lastIndexOf("\n") + 1));
  // Unlike setting the text, this command keeps the browser's own undo working.
  if (document.execCommand("insertText", false, `\n${indentation}`)) event.preventDefault();
}

export function Editor({ text, problems, areaRef, onText }: Props) {
  const gutter = useRef<HTMLDivElement>(null);
  const count = text.split("\n").length;
  const numbers = Array.from({ length: count }, (_, at) => at + 1).join("\n");
  const marks = new Map(problems.map(({ line, severity }) => [line, severity]));
  return (
    <div class="editor">
      <div class="gutter" aria-hidden="true">
        <div ref={gutter}>
          {[...marks].map(([line, severity]) => (
            <span key={line} class={`gutter-mark ${severity}`} style={{ "--line": line }} />
          ))}
          {numbers}
        </div>
      </div>
      <textarea
        ref={areaRef}
        aria-label="The world's text"
        wrap="off"
        spellcheck={false}
        autocapitalize="none"
        autocorrect="off"
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={(event) => keepIndentation(event, event.currentTarget)}
        onScroll={(event) =>
          gutter.current?.style.setProperty("translate", `0 ${-event.currentTarget.scrollTop}px`)
        }
      />
    </div>
  );
}
