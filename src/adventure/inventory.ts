import type { Item } from "./item.ts";

/** What the player has in hand, in the order of picking up. Adding or removing makes a new one. */
export class Inventory implements Iterable<Item> {
  readonly items: readonly Item[];

  constructor(items: readonly Item[] = []) {
    this.items = items;
  }

  get size(): number {
    return this.items.length;
  }

  /** `name` is the item's full name, as its world spells it. */
  has(name: string): boolean {
    return this.items.some((item) => item.name === name);
  }

  with(item: Item): Inventory {
    return this.has(item.name) ? this : new Inventory([...this.items, item]);
  }

  without(item: Item): Inventory {
    if (!this.has(item.name)) return this;
    return new Inventory(this.items.filter(({ name }) => name !== item.name));
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.items.values();
  }
}
