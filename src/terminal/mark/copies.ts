// Scratch copies of a folder. It is copied whole only once, since it may hold a large library.
import { constants, lstatSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { copyFile, readdir } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { attempt } from "./processes.ts";

export const LOG = "gamelog.txt";
/** A log from the student's own games would be taken for the result of ours. */
const LEFT_OUT = [".git", LOG];
/** Each file takes time however short it is, so it counts as this size at least. */
const LEAST_BYTES = 20_000;
const MAX_BYTES = 2_000_000_000;
/** So much is copied afresh for each run. */
const FRESH_BYTES = 2_000_000;

async function sizeOf(path: string): Promise<number> {
  const found = lstatSync(path);
  let size = Math.max(found.size, LEAST_BYTES);
  for (const name of found.isDirectory() ? await namesIn(path) : []) {
    if (size <= MAX_BYTES) size += await sizeOf(join(path, name));
  }
  return size;
}

const namesIn = async (folder: string) =>
  (await readdir(folder)).filter((name) => !LEFT_OUT.includes(name));

/** Leaves out devices and broken links. A link within `root` leads to the copy, not the original. */
async function copy(from: string, to: string, root: string): Promise<void> {
  const found = lstatSync(from);
  // Without the flag, Node truncates the new file, which makes ext4 write it to disk at once.
  if (found.isFile()) await copyFile(from, to, constants.COPYFILE_EXCL);
  if (found.isDirectory()) {
    mkdirSync(to);
    const names = await namesIn(from);
    await Promise.all(names.map((name) => copy(join(from, name), join(to, name), root)));
  }
  const target = found.isSymbolicLink() && attempt(() => realpathSync(from));
  const isWithin = `${target}${sep}`.startsWith(root + sep);
  if (target) symlinkSync(isWithin ? relative(dirname(from), target) || "." : target, to);
}

export async function copyFolder(folder: string, to: string): Promise<void> {
  const root = realpathSync(folder);
  if ((await sizeOf(root)) > MAX_BYTES)
    throw new Error(`Its folder holds more than ${MAX_BYTES / 1e9} GB.`);
  await copy(root, to, root);
}

/** Gives a function that copies the smallest files and subfolders, and makes links to the rest. */
export async function quickCopier(folder: string): Promise<(to: string) => Promise<void>> {
  const entries: { name: string; size: number }[] = [];
  for (const name of await namesIn(folder))
    entries.push({ name, size: await sizeOf(join(folder, name)) });
  entries.sort((a, b) => a.size - b.size);
  return async (to) => {
    mkdirSync(to);
    let total = 0;
    for (const { name, size } of entries) {
      total += size;
      if (total <= FRESH_BYTES) await copy(join(folder, name), join(to, name), folder);
      else symlinkSync(join(folder, name), join(to, name));
    }
  };
}
