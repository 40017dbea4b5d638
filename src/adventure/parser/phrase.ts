// An action → a line to type. It fills in rows of the grammar, and keeps the first that the parser
// reads back as that action.
import type { Item } from "../item.ts";
import type { Action, GameEvent, VerbAction } from "../rules/action.ts";
import { the } from "../rules/names.ts";
import { isOpen } from "../rules/scope.ts";
import { currentRoom, itemNamed, type State } from "../rules/state.ts";
import { goesTo, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { GRAMMAR } from "./grammar.ts";
import { splitCommands } from "./line.ts";
import { partsOfName } from "./names.ts";
import { nounFor } from "./nouns.ts";
import { itemsNeeded, sourceOf } from "./objects.ts";
import { parseCommand } from "./parse.ts";
import { isAmong, type Pattern, type Slot } from "./pattern.ts";
import { isPerson } from "./pronouns.ts";
import { attempt } from "./reading.ts";
import { Scope } from "./scope.ts";
import { tokenize } from "./tokens.ts";
import { isSameState } from "./trial.ts";
import { isOfClass } from "./verbs.ts";
import { PREPOSITIONS, TOOLS } from "./vocabulary.ts";

/** Words for the parts of a row. */
type Filling = Partial<Record<Slot | "verb" | "preposition", string>>;

const FILLED_AS: Partial<Record<Slot, Slot>> = { THINGS: "THING", SUBJECT: "TOPIC" };

/** The pattern's plainest wording, if that uses all of `filling` and needs nothing more. */
function fill(pattern: Pattern, filling: Filling): string | undefined {
  const unused = new Set(Object.keys(filling));
  const use = (part: keyof Filling) => (unused.delete(part) ? filling[part] : undefined);
  const wordsOf = (elements: Pattern): (string | undefined)[] =>
    elements.flatMap((element) => {
      switch (element.kind) {
        case "word":
          return element.word;
        case "choice":
          return wordsOf(element.options[0] ?? []);
        case "preposition":
          return use("preposition") ?? element.names[0];
        case "slot":
          return use(FILLED_AS[element.slot] ?? element.slot);
        case "verb": {
          const verb = { name: filling.verb ?? "", spelling: filling.verb ?? "", looseness: 0 };
          return isAmong(verb, element.verbs) === element.isExcept ? undefined : use("verb");
        }
        default:
          return undefined;
      }
    });
  const words = wordsOf(pattern);
  return unused.size === 0 && !words.includes(undefined) ? words.join(" ") : undefined;
}

/** Each row in turn, with each of `fillings` that suits it. */
function* linesFrom(fillings: readonly Filling[]): Generator<string> {
  for (const { pattern, isLoose } of GRAMMAR) {
    for (const filling of isLoose ? [] : fillings) {
      const line = fill(pattern, filling);
      if (line !== undefined) yield line;
    }
  }
}

/** One way to put an action. Whichever of its fillings suits the earlier row comes first. */
type Wording = readonly Filling[];

type Namer = (item: Item) => string;

/** The rules don't say which of two items is wielded. Below 0, it is likelier to be the first. */
function compareAsTools({ world, state }: Scope, one: Item, other: Item): number {
  const signsOfTarget = [
    (item: Item) => item.fixed || isPerson(world, item) || item.key !== undefined,
    (item: Item) => !state.inventory.has(item.name),
    (item: Item) => !TOOLS.has(partsOfName(item.displayName).at(-1) ?? ""),
  ];
  return signsOfTarget.map((sign) => Number(sign(one)) - Number(sign(other))).find(Boolean) ?? 0;
}

/** `give Fish to Cat` or `attack Troll with Sword`, and then with the two changing places. */
function pairWordings(scope: Scope, verb: string, owner: Item, second: Item, name: Namer) {
  const isPut = verb === "put" && scope.world.standardVerbs.has(verb);
  const order = isPut ? -1 : compareAsTools(scope, owner, second);
  // A verb such as `put under` has its preposition built in.
  const [, head = "", preposition = ""] = /^(put|hang|tie|throw) (\S+)$/.exec(verb) ?? [];
  const moving = PREPOSITIONS.has(preposition) ? { verb: head, preposition } : { verb };
  const wording = (thing: string, target: string): Wording => {
    const wielding = order === 0 ? { THING: thing, TOOL: target } : { THING: target, TOOL: thing };
    return [{ ...moving, THING: thing, OTHER: target }, ...(isPut ? [] : [{ verb, ...wielding }])];
  };
  const both = [wording(name(owner), name(second)), wording(name(second), name(owner))];
  return order > 0 ? both.reverse() : both;
}

/** It names what the action leaves to the rules, such as the key of `unlock`, if it can. */
function verbWordings(scope: Scope, action: VerbAction, name: Namer): Wording[] {
  const { world, inReach } = scope;
  const { verb, about } = action;
  const { outcome, item } = sourceOf(scope, attempt(scope, action)) ?? {};
  const owner = action.item === undefined ? item : itemNamed(world, action.item);
  const topic = about === undefined ? {} : { TOPIC: about };
  // A plain verb may be taken for another thing's, or for a command of the game.
  const noTopic = { TOPIC: "nothing" };
  if (!owner) return [[{ verb, ...topic }], [{ verb, ...noTopic }]];

  const key = ["lock", "unlock"].includes(verb) ? owner.key : undefined;
  const gifts = isOfClass(world, verb, "giving") ? itemsNeeded(outcome?.if) : [];
  const names = about === undefined ? [action.with, outcome?.with, key, ...gifts] : [];
  const seconds = inReach.filter(
    (each) => names.includes(each.name) && (each !== owner || action.with),
  );
  const THING = name(owner);
  return [
    ...seconds.flatMap((second) => pairWordings(scope, verb, owner, second, name)),
    [{ verb, THING, ...topic }],
    [{ verb, ...topic }],
    [{ verb, THING, ...noTopic }],
  ];
}

/** A name that is kept from the player, or that rooms share, does not say which way to go. */
function goWordings({ world, state }: Scope, to: string, isProse: boolean): Wording[] {
  const room = world.map.find(to);
  const toward = currentRoom(world, state).exits.filter((exit) => goesTo(exit, room?.name ?? to));
  const exit = toward.find((each) => isOpen(world, state, each)) ?? toward[0];
  const ways = [...(room ? [] : [to]), ...(exit ? waysOf(exit) : [])].map((WAY) => [{ WAY }]);
  const name = room?.displayName ?? to;
  const names = [...(isProse ? [`to ${the({ name })}`] : []), name, `to ${name}`, `"${name}"`];
  const rooms = names.map((ROOM) => [{ ROOM }]);
  const isShared =
    room?.name !== name &&
    world.map.rooms.some((other) => other !== room && other.displayName === name);
  const isByWay = !room || isShared || isProse || !world.show.destinations;
  return isByWay ? [...ways, ...rooms] : [...rooms, ...ways];
}

/** The most natural first. The later ones get round names that collide. */
function* linesFor(scope: Scope, action: Action, isProse: boolean): Generator<string> {
  const noun: Namer = (item) => nounFor(scope, item);
  const definite: Namer = (item) => the({ name: noun(item), proper: item.proper });
  const exact: Namer = (item) => `"${noun(item)}"`;
  if (action.kind === "miss") yield `${action.verb} ${action.noun ?? ""}`.trim();
  if (action.kind === "look" || action.kind === "inventory") yield action.kind;
  const wordings = (name: Namer): Wording[] => {
    if (action.kind === "go") return goWordings(scope, action.to, isProse);
    if (action.kind === "verb") return verbWordings(scope, action, name);
    return "item" in action
      ? [[{ verb: action.kind, THING: name(itemNamed(scope.world, action.item)) }]]
      : [];
  };
  for (const name of isProse ? [definite, noun, exact] : [noun, definite, exact]) {
    for (const wording of wordings(name)) yield* linesFrom(wording);
  }
}

const subjectOf = (event: GameEvent) =>
  "outcome" in event ? event.outcome : "item" in event ? event.item : event.kind;

/** Whether typing `line` does just what `action` does. */
function means(scope: Scope, line: string, action: Action): boolean {
  // Lines are joined by full stops, and a name such as `No.` could swallow one.
  const [words, ...others] = splitCommands(scope.world, tokenize(`${line}. look`));
  const command = words && others.length === 1 ? parseCommand(scope, words) : undefined;
  const [typed, more] = command?.kind === "act" && !command.route ? command.actions : [];
  if (!typed || more || (typed.kind === "miss") !== (action.kind === "miss")) return false;
  const [a, b] = [scope.tryOut(typed), scope.tryOut(action)];
  const isSameEvent = (event: GameEvent, at: number) => {
    const other = b.events[at];
    return other?.kind === event.kind && subjectOf(other) === subjectOf(event);
  };
  return (
    a.first.length === b.first.length &&
    a.events.length === b.events.length &&
    a.events.every(isSameEvent) &&
    (typed.kind !== "go" || isSameState(a.stateAfter(), b.stateAfter()))
  );
}

function phrase(scope: Scope, action: Action, isProse: boolean): string | undefined {
  const tried = new Set<string>();
  for (const line of linesFor(scope, action, isProse)) {
    if (!tried.has(line) && means(scope, line, action)) return line;
    tried.add(line);
  }
  return undefined;
}

/** As `commandFor`, but typing the line may first take implicit actions, such as opening a door. */
export function commandToward(world: World, state: State, action: Action): string | undefined {
  return phrase(new Scope(world, state), action, false);
}

/**
 * A line that plays `action` and nothing more, unless names collide past all phrasing. With
 * `isProse` it has its articles: `pay Benny with the Coin`.
 */
export function commandFor(world: World, state: State, action: Action, isProse = false) {
  const scope = new Scope(world, state);
  return scope.tryOut(action).first.length > 0 ? undefined : phrase(scope, action, isProse);
}
