// The editor's look. It is in a shadow root, which the page's colours reach but its rules do not.
import { HighlightStyle } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const wash = (colour: string, percent: number) =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const underline = (colour: string) => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline wavy var(--${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "0.2em",
});

export const highlighting = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)", fontWeight: "700" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: [tags.separator, tags.punctuation, tags.bracket], color: "var(--caution)" },
  { tag: [tags.labelName, tags.special(tags.string)], color: "var(--magenta)" },
]);

export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": {
    paddingLeft: "calc(4px + var(--hang, 0px))",
    textIndent: "calc(-1 * var(--hang, 0px))",
  },
  ".cm-line > *": { textIndent: "0" },
  ".cm-gutters": { border: "0", backgroundColor: "var(--sunk)", color: "var(--faint)" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: wash("brass", 14) },
  ".cm-foldPlaceholder": { backgroundColor: "var(--sunk)", color: "var(--ink)" },
  ".cm-lintRange-error": underline("alarm"),
  ".cm-lintRange-warning": underline("caution"),
  ".cm-searchMatch": { backgroundColor: wash("brass", 35) },
  ".cm-searchMatch-selected": { outline: "2px solid var(--focus)" },
  ".cm-panels, .cm-tooltip": {
    border: "1px solid var(--rule)",
    backgroundColor: "var(--sunk)",
    color: "var(--ink)",
    fontFamily: "var(--serif)",
  },
  ".cm-panels": { zIndex: "1" },
  ".cm-button, .cm-textfield, .cm-panel.cm-search label": { fontSize: "inherit" },
  ".cm-button, .cm-textfield": {
    minHeight: "1.75rem",
    border: "1px solid var(--edge)",
    borderRadius: "4px",
    background: "var(--paper)",
    color: "inherit",
    fontFamily: "inherit",
  },
  ".cm-panel.cm-search [name=close]": { width: "1.75rem", color: "inherit", fontSize: "1.4rem" },
  ".cm-tooltip": { maxWidth: "min(28rem, 92vw)", boxShadow: "0 4px 14px var(--shadow)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxWidth: "100%",
    maxHeight: "15em",
    fontFamily: "var(--mono)",
    whiteSpace: "normal",
    "& > li": { padding: "0.35em 0.6em" },
    "& > li[aria-selected]": { background: "var(--brass)", color: "var(--card-ink)" },
  },
  ".cm-completionLabel": { fontWeight: "700" },
  ".cm-completionDetail": { marginLeft: "0.8em", fontFamily: "var(--serif)" },
});
