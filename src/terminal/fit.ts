// Fitting text in any script into a number of terminal columns.
import stringWidth from "fast-string-width";

export const widest = (texts: readonly string[]) =>
  Math.max(0, ...texts.map((text) => stringWidth(text)));

const spaces = (count: number) => " ".repeat(Math.max(count, 0));

/** Cuts letters out before a closing number, which is what tells team-mates apart. */
function shorten(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const number = /\d{0,3}$/.exec(text)?.[0] ?? "";
  const start = text.slice(0, text.length - number.length);
  const letters = Array.from(new Intl.Segmenter().segment(start), ({ segment }) => segment);
  while (letters.length > 0 && stringWidth(`${letters.join("")}…${number}`) > width) letters.pop();
  return `${letters.join("")}…${number}`;
}

export function fitLeft(text: string, width: number): string {
  const short = shorten(text, width);
  return short + spaces(width - stringWidth(short));
}

export const alignRight = (text: string, width: number) => spaces(width - stringWidth(text)) + text;
