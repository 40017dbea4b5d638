/** Something could not be stored. The message says what, and why. */
export class WriteError extends Error {
  override name = "WriteError";
}
