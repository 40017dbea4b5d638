import type { Action, Item } from "./item.ts";

/** What the player has picked up, in order. */
export class Inventory {
  private readonly items: Item[] = [];

  add(item: Item): void {
    this.items.push(item);
  }

  /** The carried item that `action` uses, or undefined if there is none. */
  itemFor(action: Action): Item | undefined {
    return this.items.find((item) => item.action === action);
  }

  /** A line for each item. */
  toString(): string {
    if (this.items.length === 0) return "You are carrying nothing.";
    return this.items.map((item) => `${item.name}: ${item.description}`).join("\n");
  }
}
