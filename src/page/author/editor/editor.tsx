// The world's text in CodeMirror, with buttons for what a phone has no keys for, and a line of help.
import { startCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { EditorState, type StateEffect, type Text, Transaction } from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../adventure/load/problems.ts";
import { Button } from "../../parts/button.tsx";
import { helpAtCursor, worldEditing } from "./extensions.ts";

export interface Place {
  readonly line: number;
  readonly column?: number;
}

/** Without a column, the place is the line's first character. */
function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + (column ? column - 1 : text.search(/\S|$/)), to);
}

/** One change that turns `before` into `after`, and spares what they start and end with. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** A problem has only a start, so the underline runs to the end of that key or value. */
function diagnostic(doc: Text, { severity, message, ...place }: Problem): Diagnostic {
  const from = offsetOf(doc, place);
  const rest = doc.sliceString(from, doc.lineAt(from).to);
  return { severity, message, from, to: from + rest.search(/(?<=\S)([:,\]}]| *$)|$/) };
}

/** A problem is often seen only once the lines after it have been typed. */
const RECENT_LINES = 3;

/** A phone can't hover, so this gives the problem at or just above the cursor, or else the key's help. */
function CursorHelp({ state }: { state: EditorState }) {
  const lineOf = (offset: number) => state.doc.lineAt(offset).number;
  const cursorLine = lineOf(state.selection.main.head);
  let problem: (Diagnostic & { line: number }) | undefined;
  forEachDiagnostic(state, (each, from) => {
    const line = lineOf(from);
    if (line <= cursorLine && line >= cursorLine - RECENT_LINES) problem = { ...each, line };
  });
  if (problem) {
    const place = problem.line === cursorLine ? "" : `Line ${problem.line}: `;
    return <p class={`cursor-help ${problem.severity}`}>{place + problem.message}</p>;
  }
  const [key, help] = helpAtCursor(state) ?? [];
  return (
    <p class="cursor-help">
      {key && <code>{key}</code>} {help ?? "Suggest, or Ctrl-Space, lists what can be typed here."}
    </p>
  );
}

const TOOLS: readonly (readonly [name: string, Command, symbol?: string])[] = [
  ["Undo typing", undo, "↶"],
  ["Redo typing", redo, "↷"],
  ["Indent less", indentLess, "⇤"],
  ["Indent more", indentMore, "⇥"],
  ["Suggest", startCompletion],
  ["Find", openSearchPanel],
];

/** Draft → its undo history and cursor, which outlast a visit to another draft or screen. */
const statesLeft = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();

interface Props {
  id: string;
  text: string;
  /** Undefined while the text is being read. The old underlines move with the text meanwhile. */
  problems: readonly Problem[] | undefined;
  /** Where to put the cursor. Each new object asks again. */
  place: Place | undefined;
  onText(text: string): void;
}

export function Editor({ id, text, problems, place, onText }: Props) {
  const viewRef = useRef<EditorView>(null);
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<EditorState>();
  const onTextRef = useRef(onText);
  onTextRef.current = onText;

  useLayoutEffect(() => {
    const left = statesLeft.get(id);
    const view = new EditorView({
      // The page's policy forbids <style> elements. In a shadow root CodeMirror needs none.
      parent: host.current?.attachShadow({ mode: "open" }),
      state: left?.state ?? EditorState.create({ doc: text, extensions: worldEditing() }),
      scrollTo: left?.scroll,
      dispatchTransactions(transactions) {
        view.update(transactions);
        setState(view.state);
        const isTyped = transactions.some(
          (each) => each.docChanged && !each.annotation(Transaction.remote),
        );
        if (isTyped) onTextRef.current(view.state.doc.toString());
      },
    });
    viewRef.current = view;
    setState(view.state);
    return () => {
      statesLeft.set(id, { state: view.state, scroll: view.scrollSnapshot() });
      view.destroy();
    };
  }, []);

  // Another tab has changed the draft.
  useLayoutEffect(() => {
    const view = viewRef.current;
    if (!view || view.state.doc.toString() === text) return;
    const changes = difference(view.state.doc.toString(), text);
    const { head } = view.state.selection.main;
    // A cursor inside the change would be moved to its start.
    const isInside = changes.from < head && head < changes.to;
    const selection = isInside ? { anchor: Math.min(head, text.length) } : undefined;
    view.dispatch({ changes, selection, annotations: Transaction.remote.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    const view = viewRef.current;
    if (!view || !problems) return;
    const diagnostics = problems.map((problem) => diagnostic(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [problems]);

  useLayoutEffect(() => {
    const view = viewRef.current;
    if (!view || !place) return;
    const anchor = offsetOf(view.state.doc, place);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor }, effects });
    view.focus();
  }, [place]);

  const run = (command: Command) => {
    viewRef.current?.focus();
    if (viewRef.current) command(viewRef.current);
  };
  return (
    <div class="editor">
      <div class="editor-tools">
        {TOOLS.map(([name, command, symbol]) => (
          <Button
            key={name}
            aria-label={name}
            title={name}
            // The text keeps the focus, or a phone's keyboard would close and open again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => run(command)}
          >
            {symbol ?? name}
          </Button>
        ))}
      </div>
      <div class="editor-text" ref={host} />
      {state && <CursorHelp state={state} />}
    </div>
  );
}
