// One world's named saves, in the browser's storage.
import type { SaveStore } from "../../adventure/play/saves.ts";
import type { World } from "../../adventure/rules/world.ts";
import { foldName } from "../../common/text.ts";
import { keep, namesIn, recall } from "../shell/storage.ts";

export class StoredSaves implements SaveStore {
  readonly #folder: string;

  constructor({ title }: World) {
    this.#folder = `save/${JSON.stringify(foldName(title))}/`;
  }

  names(): string[] {
    return namesIn(this.#folder);
  }

  read(name: string): string {
    return recall(this.#folder + name) ?? "";
  }

  write(name: string, text: string): string | undefined {
    if (keep(this.#folder + name, text)) return undefined;
    const cause = "This browser's storage is full or blocked";
    return `${cause}, so "${name}" is saved only until the page is closed or reloaded.`;
  }

  remove(name: string): void {
    keep(this.#folder + name, null);
  }
}
