// CodeMirror, set up for world files.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  indentService,
  syntaxHighlighting,
} from "@codemirror/language";
import { nextDiagnostic } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { nextIndent, positionAfter } from "./outline.ts";
import { keysAt, type Suggestion, suggestionsAt } from "./suggestions.ts";
import { highlighting, theme } from "./theme.ts";

/** No one completes a word at the end of a longer line, such as a whole world in JSON. */
const MAX_LINE_LENGTH = 2000;

function positionAt({ doc }: EditorState, offset: number) {
  const { number, from, text } = doc.lineAt(offset);
  if (text.length > MAX_LINE_LENGTH) return undefined;
  return positionAfter([...doc.iterLines(1, number)], text.slice(0, offset - from));
}

/** The innermost of the format's keys at the cursor, and its help. */
export function helpAtCursor(state: EditorState): [key: string, help: string] | undefined {
  const { head } = state.selection.main;
  const restOfKey = /^[^:,{}[\]]*: ?/.exec(state.sliceDoc(head, state.doc.lineAt(head).to));
  const path = positionAt(state, head + (restOfKey?.[0].length ?? 0))?.path ?? [];
  for (const [depth, key] of [...path.entries()].reverse()) {
    const help = keysAt(path.slice(0, depth)).get(key);
    if (help) return [key, help];
  }
  return undefined;
}

function complete({ state, pos, explicit }: CompletionContext) {
  const position = positionAt(state, pos);
  // On an empty line a list would take the Tab that was meant to indent it.
  if (!position || (position.typed === "" && !explicit)) return null;
  const after = state.sliceDoc(pos, state.doc.lineAt(pos).to);
  if (/^[\p{L}\d]/u.test(after) && !explicit) return null;

  const hasColon = /^[^,{}[\]]*:( |$)/.test(after);
  // A key that has no colon yet would be a syntax error, and might hide the names after it.
  const colon = position.expects === "value" || hasColon ? "" : ": ";
  const draft = () => state.sliceDoc(0, pos) + colon + state.sliceDoc(pos);
  const option = ({ text, isKey, help }: Suggestion): Completion => {
    const written = /^[\p{L}\d][^:#,[\]{}]*$/u.test(text) ? text : JSON.stringify(text);
    return { label: text, detail: help, apply: isKey && !hasColon ? `${written}: ` : written };
  };
  const options = suggestionsAt(position, draft).map(option);
  // Once a value is typed in full, a list would only be in the way.
  if (!explicit && options.some(({ apply }) => apply === position.typed)) return null;
  return { from: pos - position.typed.length, options };
}

/** Indents are meaning in YAML, so the rows of a wrapped line hang under its start. */
const hangingIndents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate(add, from, to) {
    const attributes = { style: `--hang: ${to - from + 1}ch` };
    add(from, from, Decoration.line({ attributes }));
  },
});

const hangWrappedLines = ViewPlugin.define(
  (view) => ({
    decorations: hangingIndents.createDeco(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) {
        this.decorations = hangingIndents.createDeco(update.view);
      }
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

/** Left to type over highlighted text, Chromium adds inline styles, which the page's policy forbids. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

function acceptChosenOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export const worldEditing = (): Extension => [
  yamlLanguage,
  // Apostrophes are common in prose, so they are not paired.
  yamlLanguage.data.of({ closeBrackets: { brackets: ["[", "{", '"'] } }),
  indentService.of((context, offset) => {
    const isBreak = context.simulatedBreak === offset;
    return isBreak ? nextIndent(context.lineAt(offset, -1).text) : undefined;
  }),
  syntaxHighlighting(highlighting),
  theme,
  lineNumbers(),
  foldGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  hangWrappedLines,
  // The help under the text grows with a long error, and must not then cover the cursor.
  EditorView.scrollMargins.of(() => ({ bottom: 48 })),
  typeOverSelection,
  history(),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  // Nothing is chosen at first, or Enter after `to: Garden` would make it `Garden Path`.
  autocompletion({ override: [complete], selectOnOpen: false, icons: false, filterStrict: true }),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...foldKeymap,
    { key: "F8", run: nextDiagnostic },
    { key: "Tab", run: acceptChosenOrFirst },
    indentWithTab,
  ]),
  EditorView.contentAttributes.of({
    "aria-label": "The world's text",
    "aria-description": "Tab indents. To leave, press Escape and then Tab.",
    tabindex: "0",
  }),
];
