/** The commands that use an item. */
export type Action = "read" | "play" | "inspect" | "unlock";

/** Something that the player can pick up. */
export class Item {
  readonly name: string;
  readonly description: string;
  /** The command that uses it, if any does. */
  readonly action: Action | undefined;
  /** What the player is told on using it. */
  readonly content: string;

  constructor(name: string, description: string, action?: Action, content = "") {
    this.name = name;
    this.description = description;
    this.action = action;
    this.content = content;
  }
}
