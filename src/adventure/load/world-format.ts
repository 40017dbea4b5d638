// The format of a world file: its top level, rooms, exits and items.
import { quoted } from "../../common/text.ts";
import type { Exit } from "../room.ts";
import { isDirection } from "../rules/ways.ts";
import { recordOf } from "./record-shape.ts";
import {
  condition,
  description,
  enterOutcomes,
  itemActions,
  plainOutcomes,
  roomActions,
  verb,
} from "./script-format.ts";
import {
  defined,
  explained,
  listOf,
  orBlank,
  refined,
  type Shape,
  tableOf,
  textOr,
} from "./shapes.ts";
import { itemName, name, prose, roomName, wholeNumber, yesOrNo } from "./text-shapes.ts";
import { entriesOf } from "./tree.ts";

/** The newest format that this version reads. */
export const FORMAT = 1;

const placedItem = refined(itemName, (item, at, { placed, report }) => {
  const first = placed.get(item);
  if (first) {
    const cause = `${quoted(item)} is already placed on line ${report.lineOf(first)}.`;
    return report.error(at, `${cause} An item can start in only one place.`);
  }
  placed.set(item, at);
  return item;
});

const carriedItem = refined(placedItem, (item, at, { handedOver }) => {
  handedOver.push({ item, at });
  return item;
});

export const exit = defined("exit", () => {
  const keys = {
    to: explained(roomName, "The room that it leads to. Without one, it is always refused."),
    way: explained(name, "A word for it, such as north or up."),
    if: explained(condition, "It is open only while this holds."),
    else: explained(prose, "What the player is told while it is shut."),
    hidden: explained(yesOrNo, "Leaves it out of the list of exits while it is shut."),
  };
  const advise = (key: string) =>
    isDirection(key) ? `Write "- way: ${key}" and, under "way", "to:" with the room.` : undefined;
  const record = recordOf("an exit", keys, { either: ["to", "way"], advise });
  const long = refined(record, (values, at, { report }) => {
    if (entriesOf(at).length === 1 && values.way !== undefined) {
      report.warn(at, 'This exit has no "to" and no "else". Has it a dash too many?');
    }
    return values;
  });
  return textOr<Exit>(
    refined(roomName, (to) => ({ to })),
    long,
  );
});

const room = recordOf(
  "a room",
  {
    description: explained(
      description,
      "Text, or passages of which the first that holds is shown.",
    ),
    exits: explained(orBlank(listOf(exit)), "The ways out. Each is one-way."),
    items: explained(orBlank(listOf(placedItem)), "What lies here at the start."),
    dark: explained(condition, "While this holds, the room and what lies in it cannot be seen."),
    darkText: explained(prose, "Shown in place of the description while the room is dark."),
    actions: explained(orBlank(roomActions), "Verb: outcomes, for verbs that need no item."),
    enter: explained(orBlank(enterOutcomes), "Outcomes tried on every arrival."),
    interrupt: explained(orBlank(plainOutcomes), "Outcomes that replace any action but leaving."),
  },
  { required: ["description"] },
);

const item = recordOf(
  "an item",
  {
    description: explained(description, "What examining it shows."),
    words: explained(orBlank(listOf(name)), "Other names for it."),
    fixed: explained(yesOrNo, "Makes it scenery, which is never carried."),
    listed: explained(yesOrNo, "False keeps scenery out of the list of what is here."),
    proper: explained(yesOrNo, 'Its name stands without "the", as a person\'s does.'),
    actions: explained(orBlank(itemActions), "Verb: outcomes."),
  },
  { required: ["description"] },
);

const synonyms = listOf(refined(name, (word, at) => ({ word, at })));

/** Read before the rest, since it decides what the keys of `actions` mean. */
export const verbs = orBlank(tableOf('lines of "verb: [synonyms]"', verb, orBlank(synonyms)));

const title = refined(prose, (text, at, { report }) => {
  return text.replace(/\s+/g, " ").trim() || report.error(at, "The title cannot be empty.");
});

export const worldFile = recordOf(
  "a world",
  {
    $schema: explained(prose, "Where an editor finds this schema."),
    format: explained(wholeNumber(1, FORMAT), "The version of the world format."),
    title: explained(title, "The name of the adventure."),
    intro: explained(orBlank(prose), "The opening text."),
    start: explained(roomName, "The room in which the player starts."),
    inventory: explained(orBlank(listOf(carriedItem)), "The items carried at the start."),
    carry: explained(wholeNumber(0), "The most items that the player can pick up."),
    autolook: explained(yesOrNo, "Arriving in a room also lists what is there."),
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
  },
  { required: ["title", "start", "rooms"] },
);

export type WorldFile = typeof worldFile extends Shape<infer T> ? T : never;
