// In format 2, `{score}` or the name of a counter or timer in braces stands for its number.
import { foldName } from "../../common/text.ts";
import { type State, scoreOf } from "./state.ts";
import type { World } from "./world.ts";
import { perWorld } from "./world.ts";

const readers = perWorld(({ counters, timers }) => {
  const table = new Map<string, (state: State) => number | undefined>([["score", scoreOf]]);
  for (const name of counters.keys()) table.set(foldName(name), (now) => now.counters.get(name));
  for (const name of timers.keys()) table.set(foldName(name), (now) => now.timers.get(name));
  return table;
});

export function filledIn(world: World, state: State, text: string): string {
  if (world.format === 1) return text;
  return text.replace(/\{([^{}]+)\}/g, (asTyped, name: string) => {
    const read = readers(world).get(foldName(name));
    return read ? String(read(state) ?? 0) : asTyped;
  });
}
