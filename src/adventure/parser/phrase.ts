// An action → a line to type. It is the parser's inverse, and checks itself against the parser.
import { foldName } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Action, Step, VerbAction } from "../rules/action.ts";
import { firedIn } from "../rules/action.ts";
import { isInReach, isOpen } from "../rules/scope.ts";
import { itemNamed, type State } from "../rules/state.ts";
import { itemThatAnswers, step } from "../rules/step.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import { isDirection, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { splitCommands } from "./grammar.ts";
import { implicitAction } from "./implicit-actions.ts";
import { exitsToward } from "./movement.ts";
import { parseCommand } from "./parse.ts";
import { isCharacter } from "./pronouns.ts";
import { makeScope, nounFor, type Scope } from "./scope.ts";
import { tokenize } from "./tokens.ts";
import { itemsNeeded } from "./verbs.ts";

function byVerb(table: Record<string, string>): ReadonlyMap<string, string> {
  const rows = Object.entries(table);
  return new Map(rows.flatMap(([value, verbs]) => verbs.split(" ").map((verb) => [verb, value])));
}

/** Verbs that take a thing to a target, by their preposition. Others take a target `with` a tool. */
const MOVING_VERBS = byVerb({
  to: "give show offer hand present feed pay sell lend return bring tie attach fasten connect fit add apply",
  on: "use hang place lay set spread pour sprinkle stick",
  in: "put insert drop dip plant hide stow store",
  at: "throw toss hurl point aim wave fire",
});

/** How a verb is joined to its item, `%`, and its topic, `$`. */
const TOPIC_PATTERNS = byVerb({
  "% about $": "ask tell talk speak chat question consult read",
  "$ to %": "say answer whisper shout reply sing",
  "% to $": "turn set tune point move push",
  "$ on %": "dial type enter write press key play ring call",
});

/** What English puts between these verbs and their item. */
const PARTICLES = byVerb({ to: "talk speak chat listen", on: "knock sit", at: "shout" });

const TOOL =
  /\b(keys?|knife|sword|axe|match(es)?|lighter|hammer|crowbar|spade|shovel|pen(cil)?|brush|rod|wand|scissors|saw|cutter|opener|screwdriver|glass|water|oil)$/i;

/** The owner of the verb and its second item, as the one that is acted on and the one that is wielded. */
function roles(
  { world, state }: Scope,
  verb: string,
  owner: Item,
  second: Item,
): [target: Item, thing: Item] {
  // What can't be carried is the target, and so is what holds things or is not in hand.
  const weight = (item: Item) =>
    4 * Number(item.fixed) +
    4 * Number(isCharacter(world, item)) +
    2 * Number(!state.inventory.has(item.name)) -
    Number(TOOL.test(item.displayName));
  const lead = weight(owner) - weight(second);
  return lead > 0 || (lead === 0 && !MOVING_VERBS.has(verb)) ? [owner, second] : [second, owner];
}

type Namer = (item: Item) => string;

function pairPhrasings(
  scope: Scope,
  verb: string,
  owner: Item,
  second: Item,
  name: Namer,
): string[] {
  const isStandard = scope.world.standardVerbs.has(verb);
  if (isStandard && verb === "put") {
    const joints = second.surface || !second.holds ? ["on", "in"] : ["in"];
    return joints.map((joint) => `put ${name(owner)} ${joint} ${name(second)}`);
  }
  const isOwnKey = isStandard && owner.key === second.name;
  const [target, thing] = (isOwnKey ? [owner, second] : roles(scope, verb, owner, second)).map(
    name,
  );
  // A verb such as `put under` has its preposition built in.
  const [, head = verb, own] = /^(put) (\S+)$/.exec(verb) ?? [];
  const joint = own ?? MOVING_VERBS.get(verb);
  const moving = `${head} ${thing} ${joint ?? "on"} ${target}`;
  const wielding = `${verb} ${target} with ${thing}`;
  // If both items have the verb, only the order tells whose is meant.
  const byOrder = [
    `${verb} ${name(owner)} on ${name(second)}`,
    `${verb} ${name(second)} with ${name(owner)}`,
  ];
  return [...(joint ? [moving, wielding] : [wielding, moving]), ...byOrder];
}

function verbPhrasings(scope: Scope, action: VerbAction, name: Namer): string[] {
  const { world, state } = scope;
  const { verb, about } = action;
  if (action.item === undefined) {
    if (about === undefined) return [verb, `${verb} about nothing`, `${verb} about that`];
    const withAbout = `${verb} about ${about}`;
    const isAbout =
      TOPIC_PATTERNS.get(verb.split(" ")[0] ?? "") === "% about $" || verb === "think";
    const talk = verb === "talk to" ? [`talk about ${about}`] : [];
    return [...talk, ...(isAbout ? [withAbout] : []), `${verb} ${about}`, withAbout];
  }
  const item = itemNamed(world, action.item);
  if (action.with !== undefined)
    return pairPhrasings(scope, verb, item, itemNamed(world, action.with), name);

  const particle = PARTICLES.get(verb);
  const object = particle ? `${particle} ${name(item)}` : name(item);
  const bare = `${verb} ${name(item)}`;
  if (about !== undefined) {
    const usual = isDirection(about) ? "% $" : TOPIC_PATTERNS.get(verb);
    const filled = (usual ?? "% about $").replace(/[%$]/g, (slot) =>
      slot === "$" ? about : usual === "% about $" ? object : name(item),
    );
    return [`${verb} ${filled}`, `${bare} about ${about}`, `${verb} ${about}`];
  }
  // `give Bread to Goose` also says what the outcome's condition needs.
  const needed = MOVING_VERBS.has(verb)
    ? itemsNeeded(firedIn(step(world, state, action))[0]?.if)
    : [];
  const pairs = needed
    .filter((other) => other !== item.name && isInReach(world, state, other))
    .flatMap((other) =>
      pairPhrasings(scope, verb, item, itemNamed(world, other), name).slice(0, 1),
    );
  return [...pairs, `${verb} ${object}`, bare, `${bare} about nothing`, `${bare} about that`];
}

/** The most natural first. The later ones get round names that collide. */
function phrasings(scope: Scope, action: Action): string[] {
  const { world } = scope;
  const noun: Namer = (item) => nounFor(scope, item);
  const namers: Namer[] = [noun, (item) => `the ${noun(item)}`, (item) => `"${noun(item)}"`];
  switch (action.kind) {
    case "go": {
      const place = world.map.find(action.to)?.displayName ?? action.to;
      return [`go ${place}`, `exit ${place}`, `go to ${place}`, `go "${place}"`, `go ${action.to}`];
    }
    case "look":
    case "inventory":
      return [action.kind];
    case "take":
    case "drop":
    case "examine":
      return namers.map((name) => `${action.kind} ${name(itemNamed(world, action.item))}`);
    case "verb":
      return [...new Set(namers.flatMap((name) => verbPhrasings(scope, action, name)))];
    case "miss":
      return [`${action.verb} ${action.noun ?? ""}`.trim()];
  }
}

/** Whether `action` gives the kinds of event that `result` has, and sets off the same outcomes. */
function hasResult({ world, state }: Scope, action: Action, result: Step): boolean {
  const own = step(world, state, action);
  const kinds = ({ events }: Step) => events.map(({ kind }) => kind).join();
  const fired = firedIn(result);
  return kinds(own) === kinds(result) && firedIn(own).every((each, at) => each === fired[at]);
}

/** `action`, with the item, second item or key that the rules would supply named outright. */
function spelledOut(scope: Scope, action: VerbAction, result: Step): VerbAction {
  const { world, state } = scope;
  const item =
    action.item ?? (!world.strict ? itemThatAnswers(world, state, action)?.name : undefined);
  if (item === undefined || action.with !== undefined) return action;
  const { actions, key } = itemNamed(world, item);
  const isLocking = world.standardVerbs.has(action.verb) && STATE_VERBS.get(action.verb)?.needsKey;
  const own = firedIn(result).find((outcome) => actions.get(action.verb)?.includes(outcome));
  const second = own?.with ?? (isLocking && key && state.inventory.has(key) ? key : undefined);
  const isSame = (other: VerbAction) => hasResult(scope, other, result);
  const paired =
    second && second !== item && !action.about ? [{ ...action, item, with: second }] : [];
  return [...paired, { ...action, item }].find(isSame) ?? action;
}

/** The actions that do just what `action` does here, the one that reads best first. */
function equivalents(scope: Scope, action: Action): Action[] {
  const { world, state } = scope;
  if (action.kind === "verb") {
    const result = step(world, state, action);
    // `unlock door with key` may mean the key's own verb, and then only `unlock door` is the door's.
    const { with: second, ...bare } = action;
    const canBeBare = second && !world.strict && hasResult(scope, bare, result);
    return [spelledOut(scope, action, result), action, ...(canBeBare ? [bare] : [])];
  }
  if (action.kind !== "go") return [action];
  const taken = (target: string) => {
    const exits = exitsToward(world, state, target);
    return exits.find((exit) => isOpen(world, state, exit)) ?? exits[0];
  };
  const exit = taken(action.to);
  const byWay = (exit ? waysOf(exit) : [])
    .filter((way) => taken(way) === exit)
    .map((to) => ({ ...action, to }));
  // A name that is kept from the player, or that rooms share, does not say which way to go.
  const room = world.map.find(action.to);
  const isShared =
    room &&
    room.displayName !== room.name &&
    world.map.rooms.some((other) => other !== room && other.displayName === room.displayName);
  return room && (isShared || !world.show.destinations) ? [...byWay, action] : [action, ...byWay];
}

function fingerprint(action: Action): string {
  const fields = Object.entries(action).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.map(([key, value]) => `${key} ${foldName(value)}`).sort());
}

function means(scope: Scope, line: string, action: Action): boolean {
  // Lines are joined by full stops, and a name such as `No.` could swallow one.
  const [words, ...others] = splitCommands(scope.world, tokenize(`${line}. look`));
  const command = words && others.length === 1 ? parseCommand(scope, words) : undefined;
  const actions = command?.kind === "act" ? command.actions : [];
  return actions.map(fingerprint).join() === fingerprint(action);
}

/** As `commandFor`, but typing the line may first take implicit actions, such as opening a door. */
export function commandToward(world: World, state: State, action: Action): string | undefined {
  const scope = makeScope(world, state);
  for (const each of equivalents(scope, action)) {
    const line = phrasings(scope, each).find((phrasing) => means(scope, phrasing, each));
    if (line !== undefined) return line;
  }
  return undefined;
}

/**
 * A line that plays `action` and nothing more, unless names collide past all phrasing. It names
 * what the action leaves to the rules, such as the key of `unlock`, where that changes nothing.
 */
export function commandFor(world: World, state: State, action: Action): string | undefined {
  return implicitAction(world, state, action) ? undefined : commandToward(world, state, action);
}
