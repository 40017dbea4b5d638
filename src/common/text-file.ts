import { InputError } from "./input-error.ts";

/**
 * A file's bytes as text, without its byte-order mark.
 * @throws InputError if there are too many, or they are not UTF-8.
 */
export function decodeText(bytes: Uint8Array, fileName: string, maxBytes: number): string {
  if (bytes.length > maxBytes) {
    throw new InputError(`${fileName} is too large: the limit is ${maxBytes / 1e6} MB.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${fileName} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
