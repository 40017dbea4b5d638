// The reader's own worlds: each file opened and each world begun is a draft of its own.
import { readWorld } from "../../adventure/load/load.ts";
import { freshSeed } from "../../common/random.ts";
import { forget, isStored, keep, namesIn, recall } from "../shell/storage.ts";
import { isMendedFrom } from "./mended.ts";

export interface Draft {
  readonly id: string;
  /** What the author has called it, or else its title. A repeated name gets a number. */
  readonly name: string;
  /** The file that it was opened from, if any. */
  readonly fileName: string | undefined;
  readonly text: string;
  readonly changedAt: number;
}

export const MISSING_DRAFT =
  "That link names a world that is not kept in this browser. Open its file instead.";

/** An id starts with the time of making in base 36, which keeps the drafts in order of age. */
const TIME_DIGITS = 8;

function plainName(id: string): string {
  const known = ["name", "title", "file"].map((what) => recall(`draft-${what}/${id}`));
  return known.find(Boolean) ?? "Untitled";
}

/** The later of several drafts with one title are numbered. */
function uniqueName(id: string): string {
  const name = plainName(id);
  const { length } = namesIn("draft/").filter((other) => other < id && plainName(other) === name);
  return length > 0 ? `${name} (${length + 1})` : name;
}

export function findDraft(id: string | undefined): Draft | undefined {
  const text = id === undefined ? undefined : recall(`draft/${id}`);
  if (id === undefined || text === undefined) return undefined;
  const madeAt = Number.parseInt(id.slice(0, TIME_DIGITS), 36);
  const changedAt = Number(recall(`draft-changed/${id}`) ?? madeAt);
  return { id, name: uniqueName(id), fileName: recall(`draft-file/${id}`), text, changedAt };
}

/** The last changed comes first. */
export function allDrafts(): Draft[] {
  const drafts = namesIn("draft/").flatMap((id) => findDraft(id) ?? []);
  return drafts.sort((a, b) => b.changedAt - a.changedAt);
}

export function draftDate({ changedAt }: Draft): string {
  return new Date(changedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export const errorsIn = ({ text }: Draft) =>
  readWorld(text).problems.filter(({ severity }) => severity === "error");

const newId = () => Date.now().toString(36) + freshSeed().slice(0, 3);

function isMendedBy(text: string, draft: Draft): boolean {
  if (!recall(`draft-unedited/${draft.id}`) || draft.text === text) return false;
  const { length } = errorsIn(draft);
  return length > 0 && isMendedFrom(text, draft.text, length);
}

/**
 * Gives the id. A draft with the same file and text is used again. The only draft that is ever
 * replaced is a file with errors, by that same file once mended. One that has been renamed or edited
 * here is left alone.
 */
export function addDraft(text: string, fileName?: string): string {
  const namesakes = allDrafts().filter(
    (draft) => draft.fileName === fileName && !recall(`draft-name/${draft.id}`),
  );
  for (const draft of namesakes) if (isMendedBy(text, draft)) removeDraft(draft.id);
  const twin = namesakes.find((draft) => draft.text === text);
  if (twin) return twin.id;
  const id = newId();
  titleDraft(id, readWorld(text).world?.title ?? "");
  if (fileName !== undefined) keep(`draft-file/${id}`, fileName);
  writeDraft(id, text);
  if (fileName !== undefined) keep(`draft-unedited/${id}`, "yes");
  return id;
}

/** Gives the copy's id. */
export function copyDraft({ name, text }: Draft): string {
  const id = newId();
  renameDraft(id, `Copy of ${name}`);
  writeDraft(id, text);
  return id;
}

export function writeDraft(id: string, text: string): void {
  forget(`draft-unedited/${id}`);
  keep(`draft-changed/${id}`, String(Date.now()));
  keep(`draft/${id}`, text);
}

/** With a blank name, it is named from its title again. */
export function renameDraft(id: string, name: string): void {
  if (name.trim() === "") forget(`draft-name/${id}`);
  else if (name !== findDraft(id)?.name) keep(`draft-name/${id}`, name.trim());
}

/** Notes the world's title whenever it loads. */
export function titleDraft(id: string, title: string): void {
  if (recall(`draft-title/${id}`) !== title) keep(`draft-title/${id}`, title);
}

/** False if the browser refused it, and it will last only as long as the page. */
export const isDraftStored = (id: string) => isStored(`draft/${id}`);

export const draftGameKey = (id: string) => `draft-game/${id}`;

/** Where the workshop keeps the commands that it replays. */
export const draftCommandsKey = (id: string) => `draft-commands/${id}`;

export function isGameOfRemovedDraft(gameKey: string): boolean {
  const prefix = draftGameKey("");
  return gameKey.startsWith(prefix) && !findDraft(gameKey.slice(prefix.length));
}

/** A draft's keys in storage are `draft/ID`, `draft-file/ID` and so on. */
export function removeDraft(id: string): void {
  for (const rest of namesIn("draft")) if (rest.endsWith(`/${id}`)) forget(`draft${rest}`);
}

/** Has the browser ask before it closes a page that holds the only copy of a draft. */
export function guardUnstoredDrafts(): void {
  addEventListener("beforeunload", (event) => {
    if (!namesIn("draft/").every(isDraftStored)) event.preventDefault();
  });
}
