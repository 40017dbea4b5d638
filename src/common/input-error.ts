/** Something the user gave cannot be used. The message names the cause, in their terms. */
export class InputError extends Error {
  override name = "InputError";
}
