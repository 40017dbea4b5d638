import type { World } from "./world.ts";

/** Worlds never change, so a table derived from one is built once, when first asked for. */
export function perWorld<T>(derive: (world: World) => T): (world: World) => T {
  const tables = new WeakMap<World, T>();
  return (world) => {
    const known = tables.get(world);
    if (known !== undefined) return known;
    const table = derive(world);
    tables.set(world, table);
    return table;
  };
}
