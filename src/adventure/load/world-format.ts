// The format of a world file: its top level, rooms and timers.
import { listed, quoted } from "../../common/text.ts";
import { REPLIES } from "../rules/replies.ts";
import { condition, lighting } from "./condition-format.ts";
import { exit } from "./exit-format.ts";
import { item, itemInHand, itemInRoom } from "./item-format.ts";
import { description, enterOutcomes, plainOutcomes, roomActions, verb } from "./script-format.ts";
import {
  explained,
  listOf,
  located,
  orBlank,
  recordOf,
  refined,
  type Shape,
  tableOf,
} from "./shapes.ts";
import { name, prose, roomName, wholeNumber, yesOrNo } from "./text-shapes.ts";
import { child, entriesOf } from "./tree.ts";

/** The newest format that this version reads. */
export const FORMAT = 2;

const room = recordOf(
  "a room",
  {
    description: explained(
      description,
      "Text, or passages of which the first that holds is shown.",
    ),
    name: explained(name, "What the player sees and types, in place of its key."),
    exits: explained(orBlank(listOf(exit)), "The ways out. Each is one-way, unless it has back."),
    items: explained(orBlank(listOf(itemInRoom)), "What lies here at the start."),
    scenery: explained(
      orBlank(tableOf('lines of "name: description"', name, located(description))),
      "Name: description, for fixed things that can only be examined or read.",
    ),
    dark: explained(lighting, "True, or a condition: the room has no light of its own."),
    darkText: explained(prose, "Shown in place of the description while the room is dark."),
    actions: explained(orBlank(roomActions), "Verb: outcomes, for verbs that need no item."),
    enter: explained(orBlank(enterOutcomes), "Outcomes tried on every arrival."),
    interrupt: explained(orBlank(plainOutcomes), "Outcomes that replace any action but leaving."),
  },
  { required: ["description"] },
);

const warnings = tableOf('lines of "turns left: text"', refined(wholeNumber(0), String), prose);

const timerRecord = recordOf(
  "a timer",
  {
    turns: explained(wholeNumber(1), "How many turns it runs for."),
    running: explained(yesOrNo, "It runs from the start of the game."),
    while: explained(condition, "It counts down only while this holds."),
    warn: explained(orBlank(warnings), "Turns left: the text to print then."),
    // biome-ignore lint/suspicious/noThenProperty: it is a key of the format, and never a function.
    then: explained(orBlank(plainOutcomes), "Outcomes tried when it runs out."),
    deadline: explained(yesOrNo, "A good player never lets it run out. This guides the checker."),
  },
  { required: ["turns"] },
);

const timer = refined(timerRecord, (values, node, { reporter }) => {
  const { turns = Number.POSITIVE_INFINITY } = values;
  for (const { key } of entriesOf(child(node, "warn"))) {
    if (!(Number(key.text) >= turns)) continue;
    const cause = `A timer of ${turns} turns never comes down to ${key.text}, so this is never shown.`;
    reporter.warn(key, `${cause} Give the turns that are left, from ${turns - 1} to 0.`);
  }
  return values;
});

const show = recordOf("the list of what to show", {
  destinations: explained(yesOrNo, "False lists an exit by its way until it has been taken."),
  verbs: explained(yesOrNo, "False keeps the world's verbs out of help and suggestions."),
  hints: explained(yesOrNo, "False turns hints off."),
});

function reply([stock, ...further]: readonly string[]): Shape<string> {
  const namesIn = (text = "") => [...text.matchAll(/\{([^{}]+)\}/g)].map(([, name = ""]) => name);
  const slots = [...namesIn(stock), ...further];
  const choices = listed(slots.map((slot) => `{${slot}}`)) || "no slots";
  const text = refined(prose, (own, at, { reporter, counters, timers }) => {
    for (const name of namesIn(own)) {
      if ([...slots, "score"].includes(name) || counters.find(name) || timers.find(name)) continue;
      reporter.warn(at, `${quoted(`{${name}}`)} is printed as it is. This reply has ${choices}.`);
    }
    return own;
  });
  return explained(text, `In place of ${stock ? `"${stock}"` : "nothing."} It has ${choices}.`);
}

const replies = recordOf(
  "the list of replies",
  Object.fromEntries(Object.entries(REPLIES).map(([name, stock]) => [name, reply(stock)])),
);

const synonyms = listOf(located(name));

/** Read before the rest, since it decides what the keys of `actions` mean. */
export const verbs = orBlank(tableOf('lines of "verb: [synonyms]"', verb, orBlank(synonyms)));

const oneLine = refined(
  { ...prose, schema: { allOf: [prose.schema], pattern: "\\S" } },
  (text, at, { reporter }, key) =>
    text.replace(/\s+/g, " ").trim() || reporter.error(at, `The ${key} cannot be empty.`),
);

export const worldFile = recordOf(
  "a world",
  {
    $schema: explained(prose, "Where an editor finds this schema."),
    format: explained(
      wholeNumber(1, FORMAT),
      "The version of the world format. Write 2 for a new world.",
    ),
    title: explained(oneLine, "The name of the adventure."),
    author: explained(oneLine, 'Who wrote it, as "about" shows.'),
    ifid: explained(oneLine, "Its Interactive Fiction Identifier, by which catalogues know it."),
    intro: explained(orBlank(prose), "The opening text."),
    start: explained(roomName, "The room in which the player starts."),
    inventory: explained(orBlank(listOf(itemInHand)), "The items carried at the start."),
    carry: explained(wholeNumber(0), "The most items that the player can pick up."),
    autolook: explained(yesOrNo, "Arriving in a room also lists what is there."),
    show: explained(orBlank(show), "What to keep from the player: destinations, verbs or hints."),
    strict: explained(
      yesOrNo,
      "Plays like a programming exercise: no step is taken for the player.",
    ),
    replies: explained(orBlank(replies), "Name: your own wording of one of the game's replies."),
    counters: explained(
      orBlank(tableOf('lines of "name: highest value"', name, wholeNumber(0))),
      "Name: highest value. Each counter starts at 0.",
    ),
    verbs: explained(verbs, "Verb: its synonyms."),
    rooms: explained(tableOf("rooms, each under its name", name, room), "The rooms, by name."),
    items: explained(
      orBlank(tableOf("items, each under its name", name, item)),
      "The items, by name.",
    ),
    actions: explained(orBlank(roomActions), "Verb: outcomes, for any room."),
    timers: explained(
      orBlank(tableOf("timers, each under its name", name, timer)),
      "The timers, by name. Each counts turns down to 0.",
    ),
    every: explained(
      orBlank(listOf(plainOutcomes)),
      "Rules tried at the end of every turn. Each is an outcome, or a list of outcomes.",
    ),
  },
  { required: ["title", "start", "rooms"], ignoresExtensions: true },
);

export type WorldFile = typeof worldFile extends Shape<infer T> ? T : never;
