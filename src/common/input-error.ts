/** Something the user gave cannot be used. The message names the cause, in their terms. */
export class InputError extends Error {
  override name = "InputError";
}

/** What `read` gives, or else the reason why it refused its input. */
export function tryReading<T>(read: () => T): { value?: T; refusal?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
