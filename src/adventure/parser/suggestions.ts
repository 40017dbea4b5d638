// Suggestions: Tab completion and "did you mean". Both offer only what the player has been shown.
import { distance } from "fastest-levenshtein";
import { didYouMean } from "../../common/spelling.ts";
import { foldName } from "../../common/text.ts";
import { listedExits, noticedItems, noticedVerbs } from "../play/surroundings.ts";
import type { State } from "../rules/state.ts";
import { RESERVED_WORDS } from "../rules/verbs.ts";
import { waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import type { Question } from "./command.ts";
import { readingsOf } from "./grammar.ts";
import { nounFor, type Scope } from "./scope.ts";
import { asTyped, tokenize, type Words } from "./tokens.ts";
import { knownRooms } from "./travel.ts";

function exitNames(world: World, state: State): string[] {
  return listedExits(world, state).flatMap((exit) => [
    ...(exit.destination ? [exit.destination] : []),
    ...waysOf(exit),
  ]);
}

/** The words that a command can start with. */
export function openingWords(world: World, state: State): string[] {
  const verbs = new Set([
    ...world.standardVerbs,
    ...(world.show.verbs ? noticedVerbs(world, state) : []),
  ]);
  const spellings = [...world.verbs].filter(([, verb]) => verbs.has(verb)).map(([word]) => word);
  const builtIn = [...RESERVED_WORDS.keys()].filter((word) => word.length > 1);
  const further = [
    "look around",
    "exits",
    "back",
    "travel",
    ...(!world.strict ? ["score", "about"] : []),
  ];
  return [...builtIn, ...further, ...spellings, ...exitNames(world, state)];
}

/** The lines that result from finishing the last word or words of `line` as one of `names`. */
function completeWith(line: string, names: readonly string[], from = 0): string[] {
  const starts = Array.from(line.matchAll(/(?<=^|\s)(?=\S|$)/g), ({ index }) => index);
  // A name's own last words are offered only when nothing starts with what was typed.
  const tails = names.flatMap((name) =>
    name.split(" ").map((_, at, all) => all.slice(at).join(" ")),
  );
  for (const start of starts.filter((at) => at >= from).slice(-8)) {
    const typed = line.slice(start).normalize("NFC").toLowerCase();
    for (const choices of [names, tails]) {
      const lower = choices.map((choice) => choice.normalize("NFC").toLowerCase());
      const endings = lower.filter((choice) => choice.startsWith(typed));
      if (endings.length > 0)
        return [...new Set(endings)].map((it) => line + it.slice(typed.length));
    }
  }
  return [];
}

function nounsAfter(scope: Scope, verb: string): string[] {
  const { world, state } = scope;
  const rooms = () => knownRooms(scope).map(({ displayName }) => displayName);
  if (verb === "travel") return rooms();
  if (verb === "go" || verb === "enter")
    return [...exitNames(world, state), ...(!world.strict ? rooms() : [])];
  return noticedItems(world, state).map((item) =>
    item.displayName === item.name ? item.name : nounFor(scope, item),
  );
}

export function completeAnswer(scope: Scope, question: Question, line: string): string[] {
  if (question.kind === "which")
    return completeWith(
      line,
      question.choices.map(({ name }) => name),
    );
  return completeWith(line, nounsAfter(scope, question.kind === "where" ? "go" : question.start));
}

export function completeCommand(scope: Scope, line: string): string[] {
  const { world, state } = scope;
  const lastSeparator = [...line.matchAll(/(?:\.|\bthen)\s+/gi)].at(-1);
  const from = lastSeparator ? lastSeparator.index + lastSeparator[0].length : 0;
  const command = line.slice(from).trimStart();
  const opening = openingWords(world, state).filter((word) =>
    foldName(word).startsWith(foldName(command)),
  );
  const [reading] = /\s/.test(command) ? readingsOf(world, tokenize(command)) : [];
  if (!reading && opening.length > 0) return completeWith(line, opening, from);

  const verb = /^travel\s/i.test(command)
    ? "travel"
    : (reading ?? readingsOf(world, tokenize(line))[0])?.verb;
  const found = verb ? completeWith(line, nounsAfter(scope, verb), line.search(/\s/)) : [];
  return found.length > 0 || opening.length === 0 ? found : completeWith(line, opening, from);
}

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** Letters of other keyboards might be anywhere, so they count as neighbours. */
function areNeighbours(a: string, b: string): boolean {
  const [one, other] = [a, b].map((key) => {
    const row = KEYBOARD.findIndex((keys) => keys.includes(key));
    return row < 0 ? undefined : { row, column: (KEYBOARD[row]?.indexOf(key) ?? 0) + row / 2 };
  });
  if (!one || !other) return true;
  return Math.abs(one.row - other.row) <= 1 && Math.abs(one.column - other.column) <= 1;
}

/** Most small changes to a short word make another word: `pet` is no slip for `put`. */
function couldBeSlip(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  if (typed.length >= 8) return true;
  const sorted = (word: string) => [...word].sort().join("");
  if (sorted(typed) === sorted(meant)) return true;
  if (distance(typed, meant) > 1) return false;
  if (typed.length > 4) return true;
  if (typed.length !== meant.length) return typed[0] === meant[0];
  const at = [...typed].findIndex((key, index) => key !== meant[index]);
  return areNeighbours(typed.charAt(at), meant.charAt(at));
}

/** ` Did you mean "x"?`, ready to end a message, or nothing. */
export function suggest(typed: string, choices: readonly string[]): string {
  const word = foldName(typed);
  return didYouMean(
    typed,
    choices.filter((choice) => couldBeSlip(word, foldName(choice))),
  );
}

/** Suggests one of `names` for a misspelling of it, or of one of its words. */
export function suggestName(words: Words, names: readonly string[]): string {
  const typed = asTyped(words).replace(/^(the|an?) +/i, "");
  const parts = names.flatMap((name) => name.split(" "));
  return suggest(typed, names) || suggest(typed, parts);
}
