// All that the page keeps, as one file. Loading one adds to what is there, and replaces nothing.
import * as z from "zod/mini";
import { InputError } from "../../common/input-error.ts";

const BACKUP_FORMAT = 1;
/** Several times what a browser will store. */
export const MAX_BACKUP_BYTES = 50_000_000;

/** Key in storage → text. */
type Entries = ReadonlyMap<string, string>;

const HEADER = z.object({ parlour: z.literal("backup"), format: z.int() });
const BACKUP = z.extend(HEADER, { entries: z.record(z.string(), z.string()) });

export function makeBackup(entries: Entries): string {
  const backup = { parlour: "backup", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** @throws InputError if it is not a backup, or is too new. */
export function parseBackup(text: string, fileName: string): Entries {
  const damaged = new InputError(`${fileName} is damaged, or is not a backup of this page.`);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if ((HEADER.safeParse(data).data?.format ?? 0) > BACKUP_FORMAT) {
    throw new InputError(`${fileName} comes from a newer version of Parlour. Upgrade to load it.`);
  }
  const backup = BACKUP.safeParse(data).data;
  if (!backup) throw damaged;
  return new Map(Object.entries(backup.entries));
}

/** A draft is several entries: `draft/ID`, `draft-file/ID` and so on. */
const draftIn = (key: string) => /^draft(?:-[a-z]+)?\/(.+)$/.exec(key)?.[1];

/** What a reader would miss, unlike the theme or which draft was open. */
const isWork = (key: string) => /^(save|draft|sleuth|(draft-|exported-)?game)\//.test(key);

/**
 * The entries to add. A draft or a save that differs from the one here goes under another name.
 * Anything else has only one place, and stays as it is here: `leftOut` counts the games among those.
 */
export function mergeBackup(here: Entries, backup: Entries) {
  /** The first of `key` and its variants that is free, or already holds the same text. */
  const placeFor = (key: string, suffix: (number: number) => string) => {
    const text = backup.get(key);
    let place = key;
    for (let number = 2; (here.get(place) ?? text) !== text; number++) {
      if (!backup.has(suffix(number))) place = suffix(number);
    }
    return place;
  };
  const newKey = (key: string) => {
    const id = draftIn(key);
    if (id !== undefined && backup.has(`draft/${id}`)) {
      const place = placeFor(`draft/${id}`, (number) => `draft/${id}-${number}`);
      return key.slice(0, -id.length) + draftIn(place);
    }
    if (!key.startsWith("save/")) return key;
    return placeFor(key, (number) => `${key.replace(/~\d+$/, "")} ${number}`);
  };

  const added = new Map<string, string>();
  let leftOut = 0;
  for (const [key, text] of backup) {
    const place = newKey(key);
    if (!here.has(place) && !added.has(place)) added.set(place, text);
    else if (isWork(key) && here.get(place) !== text) leftOut++;
  }
  return { added, workAdded: [...added.keys()].filter(isWork).length, leftOut };
}
