// Tells a mended file from another world that has the same file name. A file with errors can't be
// loaded, so this goes by its words.

/** An author may reword a little while mending. Another world loses far more of the words. */
const SHARE_REWORDED = 0.05;
const MAX_SHARE_LOST = 0.25;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a key at the top of the file, such as its title. */
function wordsAfter(key: string, text: string): string {
  const [, value = ""] = new RegExp(`^[{ \t]*"?${key}"?: *("[^"]*"|.*)`, "m").exec(text) ?? [];
  return wordsOf(value).join(" ");
}

/**
 * Whether `text` is the world of `broken`, so that nothing is lost if it takes that one's place.
 * Each of the `errors` may be a misspelt word. In doubt the answer is no, and both are kept.
 */
export function isMendedFrom(text: string, broken: string, errors: number): boolean {
  const isNamedAlike = ["title", "author", "ifid"].every((key) => {
    const was = wordsAfter(key, broken);
    return was === "" || was === wordsAfter(key, text);
  });
  const [before, after] = [new Set(wordsOf(broken)), new Set(wordsOf(text))];
  const lost = [...before].filter((word) => !after.has(word)).length;
  const allowed = Math.min(errors + before.size * SHARE_REWORDED, before.size * MAX_SHARE_LOST);
  return isNamedAlike && lost <= allowed;
}
