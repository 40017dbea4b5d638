import type { Item } from "./item.ts";

/** One room of the house, and the items that lie in it. */
export class Room {
  readonly name: string;
  readonly description: string;
  /** The names of the rooms next to this one. */
  readonly exits: readonly string[];
  private readonly items: Item[];

  constructor(name: string, description: string, exits: string[], items: Item[] = []) {
    this.name = name;
    this.description = description;
    this.exits = exits;
    this.items = items;
  }

  /** Removes the first item and returns it, or returns undefined if there is none. */
  takeItem(): Item | undefined {
    return this.items.shift();
  }

  /** A sentence about what lies here. */
  describeItems(): string {
    if (this.items.length === 0) return "There is nothing here that you could carry.";
    const names = this.items.map((item) => item.name);
    return `You find some items around you: ${names.join(", ")}.`;
  }

  /** What the player sees on arriving. */
  toString(): string {
    return `${this.name}\n${this.description}\nExits: ${this.exits.join(", ")}.`;
  }
}
