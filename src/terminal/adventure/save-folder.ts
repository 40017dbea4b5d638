// One world's saves, as files in the user's data folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { MAX_SAVE_BYTES } from "../../adventure/play/save-file.ts";
import type { SaveStore } from "../../adventure/play/saves.ts";
import type { World } from "../../adventure/rules/world.ts";
import { foldName } from "../../common/text.ts";
import { EXIT } from "../exit-status.ts";
import { reading, readText, replaceFile, writing } from "../files.ts";

/** Readable, safe in any file system, and different for each title. */
function folderName(title: string): string {
  const folded = foldName(title);
  const slug = (folded.match(/[a-z0-9]+/g) ?? ["world"]).join("-").slice(0, 40);
  return `${slug}-${createHash("sha256").update(folded).digest("hex").slice(0, 8)}`;
}

export class SaveFolder implements SaveStore {
  readonly #folder: string;

  constructor({ title }: World) {
    this.#folder = join(envPaths("parlour", { suffix: "" }).data, "saves", folderName(title));
  }

  names(): string[] {
    if (!existsSync(this.#folder)) return [];
    const files = reading(this.#folder, () => readdirSync(this.#folder));
    return files.flatMap((file) => /^save-(.+)\.json$/.exec(file.normalize("NFC"))?.[1] ?? []);
  }

  has(name: string): boolean {
    return existsSync(this.#pathOf(name));
  }

  read(name: string): string {
    return readText(this.#pathOf(name), MAX_SAVE_BYTES);
  }

  write(name: string, text: string): undefined {
    try {
      writing(this.#folder, () => mkdirSync(this.#folder, { recursive: true }));
      replaceFile(this.#pathOf(name), text);
    } catch (error) {
      // Play goes on, but a script should still learn that its save is missing.
      process.exitCode = EXIT.fault;
      throw error;
    }
  }

  rename(name: string, newName: string): void {
    writing(this.#pathOf(newName), () => renameSync(this.#pathOf(name), this.#pathOf(newName)));
  }

  remove(name: string): void {
    writing(this.#pathOf(name), () => rmSync(this.#pathOf(name), { force: true }));
  }

  /** The prefix keeps a name such as `con` from meaning a device on Windows. */
  #pathOf(name: string): string {
    return join(this.#folder, `save-${name}.json`);
  }
}
