// Finds the browsers that the tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** With this, a missing browser fails its tests. Otherwise they are skipped. */
export const IS_BROWSER_REQUIRED = process.env.PARLOUR_REQUIRE_BROWSER === "1";

/** The path of the first of these programs that is on `PATH`. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
