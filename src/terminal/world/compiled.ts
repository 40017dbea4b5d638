// Opens a world to play. The shipped ones were loaded by the build, so that they start sooner.
import type { World } from "../../adventure/rules/world.ts";
import { foldName } from "../../common/text.ts";
import { isShipped, readShipped } from "./shipped.ts";

/** scripts/compile-world.js makes these. */
const COMPILED = import.meta.glob<{ world: World; text: string }>("../../../worlds/*.yaml", {
  query: "?world",
});

/** As `openWorld`, which is loaded only for a file, or for a shipped world that has been edited. */
export async function openToPlay(fileOrName: string): Promise<{ world: World; text: string }> {
  const name = foldName(fileOrName);
  const built = isShipped(fileOrName) && (await COMPILED[`../../../worlds/${name}.yaml`]?.());
  if (built && built.text === readShipped(name)) return built;
  return (await import("./open.ts")).openWorld(fileOrName);
}
