// An action → a line to type. It fills in rows of the grammar, and keeps the first that the parser
// reads back as that action.
import type { Item } from "../item.ts";
import type { Action, GameEvent, VerbAction } from "../rules/action.ts";
import { the } from "../rules/names.ts";
import { isOpen } from "../rules/scope.ts";
import { currentRoom, itemNamed, type State } from "../rules/state.ts";
import { foldWay, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { GRAMMAR } from "./grammar.ts";
import { splitCommands } from "./line.ts";
import { nounFor } from "./nouns.ts";
import { itemsNeeded, writtenOutcomes } from "./objects.ts";
import { parseCommand } from "./parse.ts";
import { isAmong, type Pattern, type Slot } from "./pattern.ts";
import { isPerson } from "./pronouns.ts";
import { Scope } from "./scope.ts";
import { tokenize } from "./tokens.ts";
import { isSameState } from "./trial.ts";
import { PREPOSITIONS } from "./vocabulary.ts";

/** Words for the parts of a row. */
type Filling = Partial<Record<Slot | "verb" | "preposition", string>>;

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
          return use(element.slot === "THINGS" ? "THING" : element.slot);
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

const TOOL =
  /\b(keys?|knife|sword|axe|match(es)?|lighter|hammer|crowbar|spade|shovel|pen(cil)?|brush|rod|wand|scissors|saw|cutter|opener|screwdriver|glass|water|oil)$/i;

type Namer = (item: Item) => string;

/** The rules don't say which of two items is wielded. What can't be carried is the likelier target. */
function* pairLines(
  scope: Scope,
  verb: string,
  owner: Item,
  second: Item,
  name: Namer,
): Generator<string> {
  const { world, state } = scope;
  const weight = (item: Item) =>
    4 * Number(item.fixed || isPerson(world, item) || item.key !== undefined) +
    2 * Number(!state.inventory.has(item.name)) -
    Number(TOOL.test(item.displayName));
  const isPut = verb === "put" && world.standardVerbs.has(verb);
  const lead = isPut ? -1 : weight(owner) - weight(second);
  // A verb such as `put under` has its preposition built in.
  const [, head = "", preposition = ""] = /^(put|hang|tie|throw) (\S+)$/.exec(verb) ?? [];
  const moving = PREPOSITIONS.has(preposition) ? { verb: head, preposition } : { verb };
  for (const isOwnerFirst of [lead <= 0, lead > 0]) {
    const [thing, target] = isOwnerFirst
      ? [name(owner), name(second)]
      : [name(second), name(owner)];
    const wielding = lead === 0 ? { THING: thing, TOOL: target } : { THING: target, TOOL: thing };
    yield* linesFrom([
      { ...moving, THING: thing, OTHER: target },
      ...(isPut ? [] : [{ verb, ...wielding }]),
    ]);
  }
}

/** It names what the action leaves to the rules, such as the key of `unlock`, if it can. */
function* verbLines(scope: Scope, action: VerbAction, name: Namer): Generator<string> {
  const { world, inReach } = scope;
  const { verb, about } = action;
  const { outcome } = scope.tryOut(action);
  const owner =
    action.item === undefined
      ? outcome && writtenOutcomes(world).get(outcome)?.item
      : itemNamed(world, action.item);
  const topic = about === undefined ? {} : { TOPIC: about };
  if (owner) {
    const key = ["lock", "unlock"].includes(verb) ? owner.key : undefined;
    const given = /^(give|show|offer|feed|pay)$/.test(verb) ? itemsNeeded(outcome?.if) : [];
    const seconds = about === undefined ? [action.with, outcome?.with, key, ...given] : [];
    for (const second of inReach.filter(
      (item) => seconds.includes(item.name) && (item !== owner || action.with),
    )) {
      yield* pairLines(scope, verb, owner, second, name);
    }
    yield* linesFrom([{ verb, THING: name(owner), ...topic }]);
  }
  yield* linesFrom([{ verb, ...topic }]);
  // A plain verb may be taken for another thing's, or for a command of the game.
  yield* linesFrom([{ verb, ...(owner && { THING: name(owner) }), TOPIC: "nothing" }]);
}

/** A name that is kept from the player, or that rooms share, does not say which way to go. */
function* goLines({ world, state }: Scope, to: string, isProse: boolean): Generator<string> {
  const { exits } = currentRoom(world, state);
  const room = world.map.find(to);
  const toward = exits.filter((exit) =>
    room ? exit.to === room.name : waysOf(exit).map(foldWay).includes(foldWay(to)),
  );
  const exit = toward.find((each) => isOpen(world, state, each)) ?? toward[0];
  const ways = [...(room ? [] : [to]), ...(exit ? waysOf(exit) : [])].map((WAY) => ({ WAY }));
  const name = room?.displayName ?? to;
  const rooms = [...(isProse ? [`to ${the({ name })}`] : []), name, `to ${name}`, `"${name}"`].map(
    (ROOM) => ({ ROOM }),
  );
  const isShared =
    room?.name !== name &&
    world.map.rooms.some((other) => other !== room && other.displayName === name);
  const isByWay = !room || isShared || isProse || !world.show.destinations;
  for (const filling of isByWay ? [...ways, ...rooms] : [...rooms, ...ways])
    yield* linesFrom([filling]);
}

/** The most natural first. The later ones get round names that collide. */
function* linesFor(scope: Scope, action: Action, isProse: boolean): Generator<string> {
  const noun: Namer = (item) => nounFor(scope, item);
  const definite: Namer = (item) => the({ name: noun(item), proper: item.proper });
  const namers: Namer[] = [
    ...(isProse ? [definite] : []),
    noun,
    definite,
    (item) => `"${noun(item)}"`,
  ];
  if (action.kind === "go") yield* goLines(scope, action.to, isProse);
  else if (action.kind === "miss") yield `${action.verb} ${action.noun ?? ""}`.trim();
  else if (action.kind === "verb") for (const name of namers) yield* verbLines(scope, action, name);
  else if (!("item" in action)) yield action.kind;
  else
    for (const name of namers)
      yield* linesFrom([{ verb: action.kind, THING: name(itemNamed(scope.world, action.item)) }]);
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
export function commandFor(
  world: World,
  state: State,
  action: Action,
  isProse = false,
): string | undefined {
  const scope = new Scope(world, state);
  return scope.tryOut(action).first.length > 0 ? undefined : phrase(scope, action, isProse);
}
