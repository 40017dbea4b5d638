// What the page keeps between visits. Whatever the browser refuses is held in memory instead.
import { notify } from "./notices.tsx";
import { redraw } from "./redraw.ts";

const PREFIX = "parlour/";
const REFUSED =
  "This browser's storage is full or blocked. You can play on, but new games and drafts will be lost when the page is closed or reloaded, unless you download a backup.";

/** Null is a removal. */
type Change = readonly [key: string, text: string | null];

/** Changes that the browser would not store. */
const unstored = new Map<string, string | null>();
let hasWarned = false;
let hasAskedToPersist = false;

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function recall(key: string): string | undefined {
  const text = unstored.has(key)
    ? unstored.get(key)
    : attempt(() => localStorage.getItem(PREFIX + key));
  return text ?? undefined;
}

/** False if `text` will last only as long as the page. */
export function keep(key: string, text: string): boolean {
  return keepAll([[key, text]]);
}

/** If the browser refuses one, it is left with none, so that no entry is replaced in vain. */
export function keepAll(entries: readonly Change[]): boolean {
  const undo: Change[] = [];
  try {
    for (const [key, text] of entries) {
      const old = localStorage.getItem(PREFIX + key);
      store([key, text]);
      undo.unshift([key, old]);
    }
    for (const [key] of entries) unstored.delete(key);
    askToPersist();
  } catch {
    attempt(() => undo.forEach(store));
    for (const [key, text] of entries) unstored.set(key, text);
    if (!hasWarned) notify(REFUSED, { isLasting: true });
    hasWarned = true;
  }
  redraw();
  return entries.every(([key]) => isStored(key));
}

export function forget(key: string): void {
  keepAll([[key, null]]);
}

function store([key, text]: Change): void {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/**
 * Otherwise a browser may clear the storage, as Safari does after seven days away. Firefox asks the
 * reader, so this waits until they have done something.
 */
function askToPersist(): void {
  if (hasAskedToPersist || !navigator.userActivation?.hasBeenActive) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function isStored(key: string): boolean {
  return !unstored.has(key);
}

/** What follows `folder` in each key that starts with it. */
export function namesIn(folder: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])]
    .filter((key) => key.startsWith(folder) && unstored.get(key) !== null)
    .map((key) => key.slice(folder.length))
    .sort();
}
