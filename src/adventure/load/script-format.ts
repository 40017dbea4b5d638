// The format of conditions, outcomes and descriptions.
import { foldName, quoted } from "../../common/text.ts";
import type { Condition, Description, Outcome } from "../rules/script.ts";
import { REPLACEABLE_VERBS } from "../rules/verbs.ts";
import { MAX_NUMBER } from "./limits.ts";
import { recordOf } from "./record-shape.ts";
import {
  type Definition,
  defined,
  explained,
  listOf,
  refined,
  type Shape,
  tableOf,
  textOr,
} from "./shapes.ts";
import { QUOTE_IT } from "./syntax-errors.ts";
import {
  counterName,
  flagName,
  itemName,
  name,
  prose,
  roomName,
  wholeNumber,
  yesOrNo,
} from "./text-shapes.ts";

/** The places that are not rooms. */
export const PLACES = new Map(["here", "nowhere", "inventory"].map((place) => [place, place]));

const place = refined(name, (text, at, { rooms }) => {
  return PLACES.get(foldName(text)) ?? rooms.resolve(text, at, PLACES);
});

const roomOnly = refined(name, (text, at, { rooms, report }) => {
  if (!PLACES.has(foldName(text))) return rooms.resolve(text, at);
  const advice = 'Use "has" for what is carried, and "here" for what lies with the player.';
  return report.error(at, `"in" needs a room, and ${quoted(text)} is not one. ${advice}`);
});

function amounts(minimum: number) {
  const table = tableOf('lines of "counter: number"', counterName, wholeNumber(minimum));
  return refined(table, (pairs) => [...pairs].map(([counter, amount]) => ({ counter, amount })));
}

const ALL_MUST_HOLD = 'Every key of a condition must hold. For one of several, use "any".';

const CONDITION_ADVICE = {
  tips: { list: ALL_MUST_HOLD, text: "One that always holds is written {}." },
  advise: (key: string) => (["all", "and", "or"].includes(key) ? ALL_MUST_HOLD : undefined),
};

export const condition: Definition<Condition> = defined("condition", () => {
  const tests = recordOf(
    "a condition",
    {
      at: explained(roomName, "The player is in this room."),
      has: explained(listOf(itemName), "Each of these items is carried."),
      here: explained(listOf(itemName), "Each of these items lies in the player's room."),
      in: explained(tableOf('lines of "Item: Room"', itemName, roomOnly), "Each item lies there."),
      flag: explained(listOf(flagName("tested")), "Each of these flags is set."),
      atLeast: explained(amounts(0), "Each counter has reached its number."),
      not: explained(condition, "This condition does not hold."),
      any: explained(listOf(condition), "At least one of these conditions holds."),
    },
    CONDITION_ADVICE,
  );
  return refined(tests, ({ at, has = [], here = [], flag = [], atLeast = [], ...rest }) => {
    const conditions: Condition[] = [
      ...(at === undefined ? [] : [{ kind: "at", room: at } as const]),
      ...has.map((item) => ({ kind: "has", item }) as const),
      ...here.map((item) => ({ kind: "here", item }) as const),
      ...[...(rest.in ?? [])].map(([item, room]) => ({ kind: "in", item, room }) as const),
      ...flag.map((flag) => ({ kind: "flag", flag }) as const),
      ...atLeast.map((level) => ({ kind: "atLeast", ...level }) as const),
      ...(rest.not ? [{ kind: "not", condition: rest.not } as const] : []),
      ...(rest.any ? [{ kind: "any", conditions: rest.any } as const] : []),
    ];
    return conditions.length === 1 ? conditions[0] : { kind: "all", conditions };
  });
});

const moves = refined(tableOf('lines of "Item: place"', itemName, place), (table, at, reading) => {
  for (const [item, to] of table) if (to === "inventory") reading.handedOver.push({ item, at });
  return [...table].map(([item, to]) => ({ item, to }));
});

const OUTCOME_KEYS = {
  if: explained(condition, "The outcome applies only while this holds."),
  once: explained(yesOrNo, "Carried out at most once in a game, and passed over afterwards."),
  with: explained(itemName, "A second item, which must be within reach."),
  about: explained(listOf(name), "The command must end in one of these words."),
  move: explained(moves, "Item: a room, here, nowhere or inventory."),
  set: explained(listOf(flagName("set")), "Flags to set."),
  clear: explained(listOf(flagName("cleared")), "Flags to clear."),
  add: explained(amounts(-MAX_NUMBER), "Counter: how much to add, which may be negative."),
  say: explained(prose, "Text to print."),
  win: explained(prose, "Text to print as the game is won."),
  lose: explained(prose, "Text to print as the game is lost."),
  go: explained(roomName, "The room to move the player to."),
};

const OUT_OF_PLACE = new Map([
  ["with", "It works only in an item's own verbs, and not in take, drop or examine."],
  ["about", "It works only in an item's or a room's own verbs, and not in take, drop or examine."],
  ["go", '"enter" cannot send the player on. Point the exit at the other room instead.'],
  ["else", "Add another outcome to the list: the first that applies is carried out."],
]);

/** A list whose plain texts are short for `say`. Only the first such text could ever be shown. */
function alternatives<T>(long: Shape<T>): Shape<(T | { say: string })[]> {
  const short = refined(prose, (say) => ({ say }));
  return refined(listOf(textOr<T | { say: string }>(short, long)), (list, node, { report }) => {
    const [, second] = node.kind === "list" ? node.items.filter(({ kind }) => kind === "text") : [];
    const cause = "This is never shown, as the text before it always applies.";
    if (second) report.warn(second, `${cause} Did a comma split one text in two? ${QUOTE_IT}`);
    return list;
  });
}

function outcomeWithout(title: string, barred: readonly string[]): Definition<Outcome> {
  const allowed = Object.entries(OUTCOME_KEYS).filter(([key]) => !barred.includes(key));
  const keys = Object.fromEntries(allowed) as typeof OUTCOME_KEYS;
  const outcome = recordOf(barred.length > 0 ? "an outcome here" : "an outcome", keys, {
    clashes: [["win", "lose"], ...(barred.length > 0 ? [] : [["with", "about"] as const])],
    advise: (key) => OUT_OF_PLACE.get(key),
  });
  return defined(title, () => outcome);
}

const itemOutcome = outcomeWithout("itemOutcome", []);
const roomOutcome = outcomeWithout("roomOutcome", ["with"]);
const plainOutcome = outcomeWithout("plainOutcome", ["with", "about"]);
const enterOutcome = outcomeWithout("enterOutcome", ["with", "about", "go"]);

export const plainOutcomes: Shape<Outcome[]> = alternatives(plainOutcome);
export const enterOutcomes: Shape<Outcome[]> = alternatives(enterOutcome);

export const verb = refined(name, (word, at, { vocabulary }) => vocabulary.verb(word, at));

const roomVerb = refined(verb, (word, at, { report }) => {
  if (!REPLACEABLE_VERBS.includes(word)) return word;
  return report.error(
    at,
    `"${word}" is one of the game's own commands. Only an item may replace it.`,
  );
});

const VERB_LINES = 'lines of "verb: what happens"';
const replacements = new Map(REPLACEABLE_VERBS.map((word) => [word, plainOutcomes]));
export const itemActions = tableOf(VERB_LINES, verb, alternatives(itemOutcome), replacements);
export const roomActions = tableOf(VERB_LINES, roomVerb, alternatives(roomOutcome));

export const description = defined<Description>("description", () => {
  const keys = {
    if: explained(condition, "The passage is shown only while this holds."),
    say: explained(prose, "The text to show."),
  };
  const passage = recordOf("a passage", keys, { required: ["say"] });
  const passages = alternatives(refined(passage, (values) => ({ say: "", ...values })));
  return textOr<Description>(prose, passages);
});

/** The parts of this file that the schema refers to by name. */
export const SCRIPT_DEFINITIONS: readonly Definition<unknown>[] = [
  condition,
  description,
  itemOutcome,
  roomOutcome,
  plainOutcome,
  enterOutcome,
];
