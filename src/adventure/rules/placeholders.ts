// `{score}`, or the name of a counter or timer in braces, stands for its number. Doubling the
// braces, as in `{{score}}`, shows the name in single ones.
import { foldName } from "../../common/text.ts";
import { type State, scoreOf } from "./state.ts";
import { perWorld, type World } from "./world.ts";

const readers = perWorld(({ counters, timers }) => {
  const table = new Map<string, (state: State) => number | undefined>([["score", scoreOf]]);
  for (const name of counters.keys()) table.set(foldName(name), (now) => now.counters.get(name));
  for (const name of timers.keys()) table.set(foldName(name), (now) => now.timers.get(name));
  return table;
});

export function filledIn(world: World, state: State, text: string): string {
  return text.replace(/\{\{([^{}]+)\}\}|\{([^{}]+)\}/g, (asTyped, escaped?: string, name = "") => {
    const read = readers(world).get(foldName(escaped ?? name));
    if (!read) return asTyped;
    return escaped ? `{${escaped}}` : String(read(state) ?? 0);
  });
}
