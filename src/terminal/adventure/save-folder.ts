// One world's saves, as files in the user's data folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import envPaths from "env-paths";
import { MAX_SAVE_BYTES } from "../../adventure/play/save-file.ts";
import { type SaveStore, Saves } from "../../adventure/play/saves.ts";
import type { World } from "../../adventure/rules/world.ts";
import { foldName } from "../../common/text.ts";
import { EXIT } from "../exit-status.ts";
import { reading, readText, replaceFiles, writing } from "../files.ts";

export const savesFolder = () => join(envPaths("parlour", { suffix: "" }).data, "saves");

/** Readable, safe in any file system, and different for each title. */
function folderName(title: string): string {
  const folded = foldName(title);
  const slug = (folded.match(/[a-z0-9]+/g) ?? ["world"]).join("-").slice(0, 40);
  return `${slug}-${createHash("sha256").update(folded).digest("hex").slice(0, 8)}`;
}

function storeIn(folder: string): SaveStore {
  // The prefix keeps a name such as `con` from meaning a device on Windows.
  const pathOf = (slot: string) => join(folder, `save-${slot}.json`);
  return {
    slots() {
      const files = existsSync(folder) ? reading(folder, () => readdirSync(folder)) : [];
      return files.flatMap((file) => /^save-(.+)\.json$/.exec(file.normalize("NFC"))?.[1] ?? []);
    },
    read: (slot) => readText(pathOf(slot), MAX_SAVE_BYTES),
    write(texts): undefined {
      try {
        writing(folder, () => mkdirSync(folder, { recursive: true }));
        replaceFiles(texts.map(([slot, text]) => [pathOf(slot), text]));
      } catch (error) {
        // Play goes on, but a script should still learn that its save is missing.
        process.exitCode = EXIT.fault;
        throw error;
      }
    },
    remove: (slot) => writing(pathOf(slot), () => rmSync(pathOf(slot), { force: true })),
  };
}

/** A shipped world has no `file`. One that came through a pipe is treated alike. */
export function openSaves({ title }: World, file?: string): Saves {
  const folder = join(savesFolder(), folderName(title));
  const isOnDisk = file !== undefined && statSync(file).isFile();
  const name = isOnDisk ? realpathSync.native(file) : "parlour";
  return new Saves(storeIn(folder), {
    name,
    exists: (other) => !isAbsolute(other) || existsSync(other),
  });
}
