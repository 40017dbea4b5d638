// The verbs that the game supplies: reserved words, and the standard and stock verbs.
import type { Item } from "../item.ts";
import type { World } from "./world.ts";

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

export const OPENING_STATES = ["open", "closed", "locked"];
export const SWITCHING_STATES = ["on", "off"];

/** The standard verbs that change an item's state. The item need only be within reach. */
export const STATE_VERBS: ReadonlyMap<string, { from: string; to: string; needsKey?: true }> =
  new Map([
    ["open", { from: "closed", to: "open" }],
    ["close", { from: "open", to: "closed" }],
    ["unlock", { from: "locked", to: "closed", needsKey: true }],
    ["lock", { from: "closed", to: "locked", needsKey: true }],
    ["turn on", { from: "off", to: "on" }],
    ["turn off", { from: "on", to: "off" }],
  ]);

export const WEARING_VERBS: readonly string[] = ["wear", "take off"];

/** Whether `verb` is the standard one that puts the item on, or takes it off. */
export function isWearing(world: World, item: Item, verb: string): boolean {
  return item.wearable && WEARING_VERBS.includes(verb) && world.standardVerbs.has(verb);
}

/** The standard verbs: spelling → verb. As a key of `actions`, each stands for its verb. */
export const STANDARD_WORDS: ReadonlyMap<string, string> = new Map([
  ...spell("open"),
  ...spell("close", "shut"),
  ...spell("unlock"),
  ...spell("lock"),
  ...spell("turn on", "switch on"),
  ...spell("turn off", "switch off"),
  ...spell("put", "insert", "place"),
  ...spell("wear", "put on"),
  ...spell("take off", "remove"),
  ...spell("wait", "z"),
]);

/** Further words for standard verbs. Each gives way to a world's verb of the same name. */
export const LOOSE_STANDARD_WORDS: ReadonlyMap<string, string> = new Map([
  ["light", "turn on"],
  ["extinguish", "turn off"],
]);

interface StockVerb {
  /** Its other spellings. */
  readonly words: readonly string[];
  /** The reply when it is typed alone. Without one, it needs a noun. */
  readonly alone?: string;
  /** The reply when it is tried on an item, which `%` stands for. */
  readonly on: string;
}

/** Verbs that players expect. Where no outcome applies, they get these replies. */
export const STOCK_VERBS: ReadonlyMap<string, StockVerb> = new Map(
  Object.entries({
    listen: {
      words: ["listen to", "hear"],
      alone: "You hear nothing out of the ordinary.",
      on: "You listen to %, and learn nothing new.",
    },
    smell: {
      words: ["sniff"],
      alone: "You smell nothing out of the ordinary.",
      on: "You smell %, and learn nothing new.",
    },
    touch: { words: ["feel"], on: "You touch %, and learn nothing new." },
    taste: { words: ["lick"], on: "You would rather not taste %." },
    eat: { words: [], on: "You can't eat %." },
    drink: { words: ["sip"], on: "You can't drink %." },
    push: { words: ["press", "shove"], on: "You push %, to no effect." },
    pull: { words: ["tug"], on: "You pull %, to no effect." },
    move: { words: [], on: "Moving % would not help." },
    turn: { words: ["twist", "rotate"], on: "Turning % would not help." },
    rub: { words: ["polish", "wipe", "clean"], on: "You rub %, to no effect." },
    shake: { words: [], on: "You shake %, to no effect." },
    wave: { words: [], alone: "You wave.", on: "Waving % would not help." },
    knock: {
      words: ["knock on"],
      alone: "You knock. Nobody answers.",
      on: "You knock on %, to no effect.",
    },
    climb: { words: [], alone: "Climbing would not help here.", on: "You can't climb %." },
    jump: { words: [], alone: "You jump, and land where you were.", on: "You can't jump %." },
    swim: { words: [], alone: "This is no place for a swim.", on: "You can't swim in %." },
    dig: { words: [], alone: "Digging would not help here.", on: "Digging would not help here." },
    sit: {
      words: ["sit on", "sit down"],
      alone: "You rest for a moment.",
      on: "This is no time to sit on %.",
    },
    sleep: { words: [], alone: "You are wide awake.", on: "You are wide awake." },
    sing: { words: [], alone: "You sing a few bars.", on: "You sing a few bars to %." },
    shout: { words: ["yell"], alone: "You shout. Nobody answers.", on: "Shouting at % is no use." },
    attack: { words: ["hit", "kick", "kill", "fight"], on: "Attacking % would not help." },
    break: { words: ["smash"], on: "Breaking % would not help." },
    cut: { words: [], on: "Cutting % would not help." },
    burn: { words: [], on: "Burning % would not help." },
    throw: { words: ["toss"], on: "Throwing % would not help." },
    wear: { words: [], on: "You can't wear %." },
    fill: { words: [], on: "You can't fill % here." },
    give: { words: ["offer"], on: "Nobody here wants %." },
    show: { words: [], on: "Nobody here takes an interest in %." },
    "talk to": {
      words: ["talk", "speak", "speak to", "ask", "tell"],
      alone: "Nobody answers.",
      on: "You get no answer from %.",
    },
  }),
);

function spell(meaning: string, ...others: string[]): [string, string][] {
  return [meaning, ...others].map((spelling) => [spelling, meaning]);
}
