// What Tab and "did you mean" may offer: only what the player has been shown.
import { foldName } from "../../common/text.ts";
import { listedExits, noticedItems, noticedVerbs } from "../play/surroundings.ts";
import type { State } from "../rules/state.ts";
import { RESERVED_WORDS } from "../rules/verbs.ts";
import { waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import type { Question } from "./command.ts";
import { readingsOf } from "./grammar.ts";
import { nounFor, type Scope } from "./scope.ts";
import { tokenize } from "./tokens.ts";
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
    ...(world.format > 1 ? ["score", "about"] : []),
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
    return [...exitNames(world, state), ...(world.format > 1 ? rooms() : [])];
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
