// The reader's own worlds: each file opened and each world begun is a draft of its own.
import { freshSeed } from "../../common/random.ts";
import { isStored, keep, namesIn, recall } from "../shell/storage.ts";

export interface Draft {
  readonly id: string;
  readonly fileName: string;
  readonly text: string;
  /** The world's title when it last loaded, or else the file's name. */
  readonly title: string;
}

export const MISSING_DRAFT =
  "That link names a world that is not kept in this browser. Open its file instead.";

export function findDraft(id: string | undefined): Draft | undefined {
  const text = id === undefined ? undefined : recall(`draft/${id}`);
  if (id === undefined || text === undefined) return undefined;
  const fileName = recall(`draft-file/${id}`) ?? "world.yaml";
  return { id, text, fileName, title: recall(`draft-title/${id}`) ?? fileName };
}

export function allDrafts(): Draft[] {
  return namesIn("draft/").flatMap((id) => findDraft(id) ?? []);
}

/** Never replaces a draft. One with the very same name and text is used again. */
export function addDraft(fileName: string, text: string): string {
  const twin = allDrafts().find((draft) => draft.fileName === fileName && draft.text === text);
  if (twin) return twin.id;
  // Starting with the time keeps the drafts in order of age.
  const id = Date.now().toString(36) + freshSeed().slice(0, 3);
  keep(`draft-file/${id}`, fileName);
  writeDraft(id, text);
  return id;
}

export function writeDraft(id: string, text: string): void {
  keep(`draft/${id}`, text);
}

export function titleDraft(id: string, title: string): void {
  if (recall(`draft-title/${id}`) !== title) keep(`draft-title/${id}`, title);
}

export const isDraftStored = (id: string) => isStored(`draft/${id}`);

export const draftGameKey = (id: string) => `draft-game/${id}`;

export function isGameOfRemovedDraft(gameKey: string): boolean {
  const prefix = draftGameKey("");
  return gameKey.startsWith(prefix) && !findDraft(gameKey.slice(prefix.length));
}

export function removeDraft(id: string): void {
  for (const key of [`draft/${id}`, `draft-file/${id}`, `draft-title/${id}`, draftGameKey(id)]) {
    keep(key, null);
  }
}

/** Has the browser ask before it closes a page that holds the only copy of a draft. */
export function guardUnstoredDrafts(): void {
  addEventListener("beforeunload", (event) => {
    if (!namesIn("draft/").every(isDraftStored)) event.preventDefault();
  });
}
