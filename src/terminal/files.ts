// The user's files, with failures told in plain words.
import { appendFileSync, closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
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

/** Writes all of `text` or none of it, even if the program is killed. */
export function replaceFile(path: string, text: string): void {
  writing(path, () => writeFileAtomic.sync(path, text));
}

/** Never overwrites. */
export function createFile(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text, { flag: "wx" }));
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
