/** A file could not be written. The message says which, and why. */
export class WriteError extends Error {
  override name = "WriteError";
}
