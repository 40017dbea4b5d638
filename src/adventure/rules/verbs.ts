// The words that mean the same in every world.

/** The verbs that every world has, whether or not anything in it takes them. */
export const COMMON_VERBS: readonly string[] = ["read", "play", "inspect", "unlock"];

/** The built-in actions that an item may replace with outcomes of its own. */
export const REPLACEABLE_VERBS: readonly string[] = ["take", "drop", "examine"];

/** Spelling → meaning. No world may use these for a verb or synonym of its own. */
export const RESERVED_WORDS: ReadonlyMap<string, string> = new Map([
  ...spell("go", "exit", "leave"),
  ...spell("look", "lookaround", "l"),
  ...spell("take", "pickup", "pick up", "grab"),
  ...spell("drop"),
  ...spell("examine", "x"),
  ...spell("inventory", "i"),
  ...[
    "help",
    "quit",
    "undo",
    "restart",
    "save",
    "restore",
    "saves",
    "map",
    "hint",
    "again",
  ].flatMap((word) => spell(word)),
]);

/** Spelling → meaning. Each gives way to a world's verb of the same name. */
export const COURTESY_WORDS: ReadonlyMap<string, string> = new Map([
  ...spell("go", "walk", "enter"),
  ...spell("look", "look around", "look about", "exits"),
  ...spell("take", "get"),
  ...spell("drop", "put down"),
  ...spell("examine", "look at", "search"),
  ...spell("inventory", "inv"),
  ...spell("help", "?"),
  ...spell("quit", "q"),
  ...spell("hint", "hints"),
  ...spell("again", "g"),
  ...spell("use"),
]);

function spell(meaning: string, ...others: string[]): [string, string][] {
  return [meaning, ...others].map((spelling) => [spelling, meaning]);
}
