// What to say of words that were not understood. Advice names only what the player has been shown.
import { distance } from "fastest-levenshtein";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import { isDark } from "../rules/conditions.ts";
import { stateOf } from "../rules/state.ts";
import { noticedItems, noticedVerbs, ownVerbs, theOrThat } from "../rules/surroundings.ts";
import { RESERVED_WORDS } from "../rules/verbs.ts";
import { waysOf } from "../rules/ways.ts";
import { type Command, remark } from "./command.ts";
import { named } from "./names.ts";
import { itemsNamed, nounFor } from "./nouns.ts";
import { shownExits } from "./places.ts";
import type { Scope } from "./scope.ts";
import { asTyped, tokenize, type Words, wordAt } from "./tokens.ts";
import { knownRooms, lastSeen, whereSeen } from "./travel.ts";
import { isVerb } from "./verbs.ts";
import { QUESTION_WORDS } from "./vocabulary.ts";

export function exitNames(scope: Scope): string[] {
  return shownExits(scope).flatMap((exit) => [exit.destination ?? [], waysOf(exit)].flat());
}

/** The game's own commands, and each spelling of the standard verbs and of `verbs`. */
function spellingsOf({ world }: Scope, verbs: readonly string[]): string[] {
  const known = new Set([...world.standardVerbs, ...verbs]);
  const own = [...world.verbs].flatMap(([spelling, verb]) => (known.has(verb) ? spelling : []));
  return [...[...RESERVED_WORDS.keys()].filter(({ length }) => length > 1), ...own];
}

export function shownVerbs(scope: Scope): string[] {
  const { world, state } = scope;
  const verbs = () => (world.show.verbs ? noticedVerbs(world, state) : []);
  return scope.once("verbs", [], () => spellingsOf(scope, verbs()));
}

const SHORTEST_ABBREVIATION = 4;

/** `unloc grate` becomes `unlock grate`, if no other verb starts so. A room's magic word never does. */
export function expandedVerb(scope: Scope, words: Words): Words | undefined {
  const start = wordAt(words, 0);
  const isWord = isVerb(scope.world, start) || RESERVED_WORDS.has(start);
  if (isWord || start.length < SHORTEST_ABBREVIATION) return undefined;
  const heads = spellingsOf(scope, scope.inReach.flatMap(ownVerbs)).map(
    (each) => each.split(" ")[0] ?? "",
  );
  const [only, other] = new Set(heads.filter((head) => head.startsWith(start)));
  const isNoun = () => itemsNamed(scope, words.slice(0, 1)).length > 0;
  return only && !other && !isNoun() ? [...tokenize(only), ...words.slice(1)] : undefined;
}

const KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";

/** Most small changes to a short word make another word: `pet` is no slip for `put`, but `pit` is. */
function couldBeSlip(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  const sorted = (word: string) => [...word].sort().join("");
  if (typed.length >= 8 || sorted(typed) === sorted(meant)) return true;
  if (typed.length > 4) return distance(typed, meant) === 1;
  if (typed.length !== meant.length) return typed[0] === meant[0];
  const isNear = (a: string, b = "") =>
    a === b || KEYBOARD.includes(a + b) || KEYBOARD.includes(b + a);
  return [...typed].every((key, at) => isNear(key, meant[at]) || !KEYBOARD.includes(key));
}

/** ` Did you mean "x"?` for a misspelling of one of `names` or of their words, or else nothing. */
function suggest(words: Words, names: readonly string[]): string {
  const typed = asTyped(words).replace(/^(the|an?) +/i, "");
  const among = (choices: readonly string[]) =>
    didYouMean(
      typed,
      choices.filter((choice) => couldBeSlip(foldName(typed), foldName(choice))),
    );
  return among(names) || among(names.flatMap((name) => name.split(" ")));
}

export function suggestPlace(scope: Scope, words: Words): string {
  return suggest(words, [
    ...exitNames(scope),
    ...knownRooms(scope).map(({ displayName }) => displayName),
  ]);
}

/** For a noun that names nothing here: a light to find it by, where it was left, or a likely slip. */
export function adviceOnNoun(scope: Scope, noun: Words): string {
  const { world, state, inReach } = scope;
  const lamp = inReach.find(({ light, name }) => light && stateOf(world, state, name) === "off");
  if (lamp && isDark(world, state)) return `Try ${quoted(`turn on ${nounFor(scope, lamp)}`)}.`;
  const seen = world.strict ? undefined : lastSeen(scope, noun);
  if (seen && !seen.item.fixed) return whereSeen(scope, seen);
  const shown = noticedItems(world, state).map((item) => scope.namesOf(item));
  // In `wrapped tankard`, only the adjective may be wrong.
  const [near] = [noun.slice(-1), noun.slice(0, -1)].flatMap((part) =>
    named(part, shown, (names) => names),
  );
  const [names, aliases] = [
    shown.map(({ name }) => name),
    shown.flatMap(({ words = [] }) => words),
  ];
  return (
    suggest(noun, names) ||
    suggest(noun, aliases) ||
    (near ? `Did you mean ${quoted(near.name)}?` : "")
  );
}

export function notUnderstood(scope: Scope, words: Words): Command {
  const { world, state } = scope;
  if (QUESTION_WORDS.has(wordAt(words, 0)) && words[1]) {
    const hint = world.show.hints ? ' or "hint"' : "";
    return remark(`I can't answer that. Try "look", "help"${hint}.`);
  }
  const known = [...shownVerbs(scope), ...exitNames(scope), "back", "exits", "travel", "score"];
  const slip = suggest(words, known) || suggest(words.slice(0, 1), known);
  const [item] = [1, 2].flatMap((skipped) => itemsNamed(scope, words.slice(skipped)));
  const verbs = item ? ["examine", ...ownVerbs(item).filter((verb) => known.includes(verb))] : [];
  const advice = item
    ? ` With ${theOrThat(world, state, item)}, try ${listed(verbs.map(quoted), "or")}.`
    : ' Try "help".';
  return remark(`I don't understand ${quoted(asTyped(words))}.${slip || advice}`, item);
}
