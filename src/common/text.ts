// Small pieces of English, and the guards that keep users' text as text.

/** `41664` becomes `41,664`. Not `toLocaleString`, whose first call slows start-up. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 turn`, `2 turns`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(words: readonly string[], last: "and" | "or" = "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

/** What two names share when they differ only in case, spacing or Unicode composition. */
export function foldName(name: string): string {
  // Most names are plain words, and the parser folds many for each command.
  if (/^[!-~]+( [!-~]+)*$/.test(name)) return name.toLowerCase();
  // Going by way of capitals makes ß match SS, and ς match σ.
  const caseless = name.normalize("NFD").toLowerCase().toUpperCase().toLowerCase();
  return caseless.normalize("NFC").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

/** What a terminal would obey, or use to reorder a line, except for line ends and tabs. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** A user's words inside a message: in quotes, on one line, and cut if long. */
export function quoted(text: string): string {
  // The cut may fall between the two halves of a surrogate pair.
  const line = text
    .slice(0, 60)
    .replace(/\p{Cs}$/u, "")
    .replace(/\s/g, " ");
  return `"${printable(line)}${text.length > 60 ? "…" : ""}"`;
}

/** Text that is safe between tags, or in a quoted attribute, of SVG or HTML. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
