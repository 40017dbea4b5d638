// A game's messages, styled and wrapped for the terminal.
import { asPlainText, type Message, plainLine } from "../../adventure/play/wording.ts";
import { paint, type Style } from "../output.ts";
import { wrap } from "../wrap.ts";

const STYLES: Partial<Record<Message["kind"], Style>> = {
  title: ["bold", "underline"],
  room: ["bold", "cyan"],
  aside: "dim",
  warning: "yellow",
  won: ["bold", "green"],
  lost: ["bold", "red"],
};

function styledLine(message: Message): string {
  const { kind, term, text } = message;
  if (kind === "exact" || !process.stdout.isTTY) return plainLine(message);
  if (term !== undefined) return `  ${wrap(`${paint("bold", term)} ${text}`, 4)}`;
  const style = STYLES[kind];
  return style ? paint(style, wrap(text)) : wrap(text);
}

/** Ends with a blank line, which sets the reply apart from the next prompt. */
export function present(messages: readonly Message[]): string {
  return `${asPlainText(messages, styledLine)}\n`;
}
