// The format of outcomes, verbs and descriptions.
import { foldName, quoted } from "../../common/text.ts";
import type { Description, Move, Outcome } from "../rules/script.ts";
import { REPLACEABLE_VERBS } from "../rules/verbs.ts";
import {
  amounts,
  checkState,
  condition,
  PLACES,
  placeAmong,
  stateName,
} from "./condition-format.ts";
import type { LoadContext } from "./context.ts";
import { MAX_NUMBER } from "./limits.ts";
import {
  defined,
  explained,
  listOf,
  located,
  recordOf,
  refined,
  type Shape,
  tableOf,
  textOr,
} from "./shapes.ts";
import { QUOTE_IT } from "./syntax-errors.ts";
import {
  flagName,
  itemName,
  name,
  nameOf,
  prose,
  roomName,
  timerName,
  wholeNumber,
  yesOrNo,
} from "./text-shapes.ts";
import { child, type Node } from "./tree.ts";

const moves = refined(
  tableOf('lines of "Item: place"', itemName, located(placeAmong(PLACES))),
  (table, _, context) =>
    [...table].map(([item, { value: place, at }]): Move => {
      context.moves.push({ item, ...place, at });
      if (place.to === "inventory") {
        const fault = `${quoted(item)} is fixed, so it cannot be in the inventory.`;
        context.checkItem(item, at, ({ fixed, isDoor }) => fixed && !isDoor && fault);
      }
      return { item, ...place };
    }),
);

const newStates = refined(
  tableOf('lines of "Item: state"', itemName, located(stateName)),
  (table, _, context) =>
    [...table].map(([item, { value, at }]) => ({
      item,
      state: checkState(context, item, value, at),
    })),
);

const startedTimer = refined(timerName, (timer, _, { startedTimers }) => {
  startedTimers.add(timer);
  return timer;
});

const award = refined(wholeNumber(1), (points, node, { awards }) => {
  if (!awards.has(node)) awards.set(node, { points });
  return awards.get(node);
});

/** No item has this name. It stands for `with: any` until the outcome is read. */
const ANY_ITEM = "";

const secondItem = refined(nameOf("item", ["any"]), (text, at, { items }) => {
  if (foldName(text) === "any" && !items.find(text)) return ANY_ITEM;
  return items.resolve(text, at, [new Set(["any"])]);
});

const OUTCOME_KEYS = {
  if: explained(condition, "The outcome applies only while this holds."),
  once: explained(yesOrNo, "Carried out at most once in a game, and passed over afterwards."),
  with: explained(
    secondItem,
    "A second item within reach, or any: one that no outcome above names.",
  ),
  held: explained(
    yesOrNo,
    "False: the item need only be within reach, and is not picked up first.",
  ),
  about: explained(listOf(name), "The command must end in one of these words."),
  known: explained(condition, "When the player has learnt the word in about. Only hints read it."),
  unwise: explained(yesOrNo, "You know that it can ruin the game. The checker counts it a loss."),
  move: explained(moves, "Item: a room, a container, here, nowhere or inventory."),
  make: explained(newStates, "Item: the state to put it in."),
  set: explained(listOf(flagName("set")), "Flags to set."),
  clear: explained(listOf(flagName("cleared")), "Flags to clear."),
  add: explained(amounts(-MAX_NUMBER), "Counter: how much to add, which may be negative."),
  stop: explained(listOf(timerName), "Timers to stop."),
  start: explained(listOf(startedTimer), "Timers to start, each with all its turns."),
  score: explained(award, "Points to give, the first time only."),
  say: explained(prose, "Text to print."),
  win: explained(prose, "Text to print as the game is won."),
  lose: explained(prose, "Text to print as the game is lost."),
  go: explained(roomName, "The room to move the player to."),
  continue: explained(yesOrNo, "The verb's usual effect follows, if it can."),
} satisfies { [Key in Exclude<keyof Outcome, "withAnyBut">]: Shape<Outcome[Key]> };

const ONLY_WITH_A_USUAL_EFFECT = "It works only in take, drop, examine and the standard verbs.";

const OUT_OF_PLACE = new Map([
  ["with", "It works only in an item's own verbs, and not in take, drop or examine."],
  ["held", "It works only in an item's own verbs, and not in take, drop or examine."],
  ["about", 'It works only under "actions", and not in take, drop or examine.'],
  ["known", 'It works only beside "about".'],
  ["continue", ONLY_WITH_A_USUAL_EFFECT],
  ["go", '"enter" cannot send the player on. Point the exit at the other room instead.'],
  ["else", "Add another outcome to the list: the first that applies is carried out."],
]);

/** A list whose plain texts are short for `say`. Only the first such text could ever be shown. */
function alternatives<T extends Outcome>(
  long: Shape<T>,
  text: Shape<string> = prose,
): Shape<(T | { say: string })[]> {
  const short = refined(text, (say) => ({ say }));
  const either = textOr<T | { say: string }>(short, long);
  const each = refined(either, (value, at, context) => context.noteLine(value, at));
  return refined(listOf(each), (list, node, { reporter }) => {
    const [, second] = node.kind === "list" ? node.items.filter(({ kind }) => kind === "text") : [];
    const cause = "This is never shown, as the text before it always applies.";
    if (second) reporter.warn(second, `${cause} Did a comma split one text in two? ${QUOTE_IT}`);
    return list;
  });
}

/** `key` is what the outcome stands under, which for `continue` is a verb as the file spells it. */
function checkSwitches(outcome: Outcome, node: Node, context: LoadContext, key: string): Outcome {
  const { reporter, vocabulary } = context;
  if (outcome.unwise && outcome.win !== undefined) {
    reporter.error(child(node, "unwise") ?? node, 'An outcome that wins cannot be "unwise".');
  }
  if (!outcome.continue) return outcome;
  const at = child(node, "continue") ?? node;
  const last = (["win", "lose", "go"] as const).find((each) => outcome[each] !== undefined);
  if (last) reporter.error(at, `An outcome cannot have both "${last}" and "continue".`);
  if (!vocabulary.hasUsualEffect(key)) {
    reporter.error(
      at,
      `${quoted(key)} has no usual effect for "continue". ${ONLY_WITH_A_USUAL_EFFECT}`,
    );
  }
  return outcome;
}

function outcomeWithout(title: string, barred: readonly string[]): Shape<Outcome> {
  const allowed = Object.entries(OUTCOME_KEYS).filter(([key]) => !barred.includes(key));
  const keys = Object.fromEntries(allowed) as typeof OUTCOME_KEYS;
  const outcome = recordOf(barred.length > 0 ? "an outcome here" : "an outcome", keys, {
    clashes: [["win", "lose"], ...(barred.length > 0 ? [] : [["with", "about"] as const])],
    ...(!barred.includes("known") && { needs: { known: "about" } }),
    advise: (key) => OUT_OF_PLACE.get(key),
  });
  const marked = refined(
    outcome,
    (values): Outcome =>
      values.with === ANY_ITEM ? { ...values, with: undefined, withAnyBut: [] } : values,
  );
  return defined(title, () => refined(marked, checkSwitches));
}

const NO_COMPLEMENTS = ["with", "held", "about", "known"];
const itemOutcome = outcomeWithout("itemOutcome", []);
const roomOutcome = outcomeWithout("roomOutcome", ["with", "held"]);
const handlingOutcome = outcomeWithout("handlingOutcome", NO_COMPLEMENTS);
const plainOutcome = outcomeWithout("plainOutcome", [...NO_COMPLEMENTS, "continue"]);
const enterOutcome = outcomeWithout("enterOutcome", [...NO_COMPLEMENTS, "continue", "go"]);

export const plainOutcomes: Shape<Outcome[]> = alternatives(plainOutcome);
export const enterOutcomes: Shape<Outcome[]> = alternatives(enterOutcome);

export const verb = refined(name, (word, at, { vocabulary }) => vocabulary.verb(word, at));

const roomVerb = refined(verb, (word, at, { reporter }) => {
  if (!REPLACEABLE_VERBS.includes(word)) return word;
  return reporter.error(
    at,
    `"${word}" is one of the game's own commands. Only an item may replace it.`,
  );
});

const VERB_LINES = 'lines of "verb: what happens"';
const replacements = new Map(
  REPLACEABLE_VERBS.map((word) => [
    word,
    explained(alternatives(handlingOutcome), `Outcomes tried before the usual effect of ${word}.`),
  ]),
);
export const itemActions = tableOf(VERB_LINES, verb, alternatives(itemOutcome), replacements);
export const roomActions = tableOf(VERB_LINES, roomVerb, alternatives(roomOutcome));

/** One text, or passages of which the first that holds is used. */
export function passagesOf(text: Shape<string>): Shape<Description> {
  const keys = {
    if: explained(condition, "The passage is shown only while this holds."),
    say: explained(text, "The text to show."),
  };
  const passage = recordOf("a passage", keys, { required: ["say"] });
  const complete = refined(passage, (values) => ({ say: "", ...values }));
  return textOr<Description>(text, alternatives(complete, text));
}

export const description = defined("description", () => passagesOf(prose));
