// The user's files, with failures told in plain words.
import {
  accessSync,
  appendFileSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../common/input-error.ts";
import { decodeText } from "../common/text-file.ts";
import { WriteError } from "../common/write-error.ts";

const PLAINER_CAUSES: Record<string, string> = {
  EISDIR: "it is a folder",
  EEXIST: "it already exists",
  ENOENT: "no such file or folder",
};

function causeOf(error: unknown): string {
  const { code = "", errno = 0, message } = error as NodeJS.ErrnoException;
  return PLAINER_CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Stops after `size` bytes, so that a huge or endless file costs nothing to refuse. */
function readAtMost(path: string, size: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(size);
  const file = openSync(path, "r");
  try {
    let filled = 0;
    for (let read = 1; read > 0 && filled < size; filled += read) {
      read = readSync(file, bytes, filled, size - filled, null);
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

/** Runs `read`, and turns its failure into an InputError that names `path`. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** @throws InputError if the file is missing, too large or not UTF-8. */
export function readText(path: string, maxBytes: number): string {
  const bytes = reading(path, () => readAtMost(path, maxBytes + 1));
  return decodeText(bytes, path, maxBytes);
}

/** Runs `write`, and turns its failure into a WriteError that names `path`. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new WriteError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Whether two paths name one file, be it by a link or in another letter case. */
export function isSameFile(first: string, second: string): boolean {
  if (!existsSync(first) || !existsSync(second)) return false;
  const [a, b] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })];
  return a.dev === b.dev && a.ino === b.ino;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the temporary files of runs that were killed as they wrote. */
function removeStaleTemporaries(folder: string): void {
  try {
    for (const file of readdirSync(folder)) {
      const pid = /^\.parlour-(\d+)(-\d+)?\.tmp$/.exec(file)?.[1];
      if (pid && !isRunning(Number(pid))) rmSync(join(folder, file));
    }
  } catch {
    // A folder that can't be tidied, such as one shared with other users, may still be written to.
  }
}

/**
 * An atomic write: all of `text` or none of it, even if the disk fills or the program is killed.
 */
export function replaceFile(path: string, text: string): void {
  replaceFiles([[path, text]]);
}

/** No file is replaced until every text is on the disk, so a full disk leaves them all as they were. */
export function replaceFiles(files: readonly (readonly [path: string, text: string])[]): void {
  const moves: { path: string; temporary: string; target: string }[] = [];
  try {
    for (const [path, text] of files) {
      writing(path, () => {
        const old = statSync(path, { throwIfNoEntry: false });
        // Renaming asks only the folder's permission, so the file's own is checked here.
        if (old && (old.mode & 0o222) === 0) throw new Error("it is read-only");
        if (old) accessSync(path, constants.W_OK);
        const target = old ? realpathSync(path) : path;
        const temporary = join(dirname(target), `.parlour-${process.pid}-${moves.length}.tmp`);
        removeStaleTemporaries(dirname(target));
        rmSync(temporary, { force: true });
        moves.push({ path, temporary, target });
        writeFileSync(temporary, text, { flag: "wx", flush: true });
        if (old) chmodSync(temporary, old.mode);
      });
    }
    for (const { path, temporary, target } of moves) {
      writing(path, () => renameSync(temporary, target));
    }
  } finally {
    for (const { temporary } of moves) rmSync(temporary, { force: true });
  }
}

/** Never overwrites, and leaves no part of a file if it fails. */
export function createFile(path: string, text: string): void {
  writing(path, () => closeSync(openSync(path, "wx")));
  try {
    replaceFile(path, text);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

/** One appending write, so that two games at once lose no line. */
export function appendLine(path: string, line: string): void {
  writing(path, () => {
    const file = openSync(path, "a+");
    try {
      // An editor may have left the last line without its end.
      const last = Buffer.from("\n");
      const { size } = fstatSync(file);
      if (size > 0) readSync(file, last, 0, 1, size - 1);
      appendFileSync(file, `${last.toString() === "\n" ? "" : "\n"}${line}\n`);
    } finally {
      closeSync(file);
    }
  });
}
