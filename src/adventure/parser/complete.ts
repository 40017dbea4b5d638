// What Tab and "did you mean" may offer: only what the player has been shown.
import { foldName } from "../../common/text.ts";
import { listedExits, noticedItems, noticedVerbs } from "../play/surroundings.ts";
import type { State } from "../rules/state.ts";
import { RESERVED_WORDS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { readingsOf } from "./vocabulary.ts";
import { toWords } from "./words.ts";

export function exitNames(world: World, state: State): string[] {
  return listedExits(world, state).flatMap(({ to, way }) => (way ? [to, way] : [to]));
}

/** The words that a command can start with. */
export function openingWords(world: World, state: State): string[] {
  const verbs = new Set(noticedVerbs(world, state));
  const spellings = [...world.verbs].filter(([, verb]) => verbs.has(verb)).map(([word]) => word);
  const builtIn = [...RESERVED_WORDS.keys()].filter((word) => word.length > 1);
  return [...builtIn, "look around", ...spellings, ...exitNames(world, state)];
}

/** The lines that result from finishing the last word or words of `line` as one of `names`. */
export function completeWith(line: string, names: readonly string[], from = 0): string[] {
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

export function completeCommand(world: World, state: State, line: string): string[] {
  const lastSeparator = [...line.matchAll(/(?:\.|\bthen)\s+/gi)].at(-1);
  const from = lastSeparator ? lastSeparator.index + lastSeparator[0].length : 0;
  const command = line.slice(from).trimStart();
  const opening = openingWords(world, state).filter((word) =>
    foldName(word).startsWith(foldName(command)),
  );
  const [reading] = /\s/.test(command) ? readingsOf(world, toWords(command)) : [];
  if (!reading && opening.length > 0) return completeWith(line, opening, from);

  const verb = (reading ?? readingsOf(world, toWords(line))[0])?.verb;
  const items = noticedItems(world, state).map(({ name }) => name);
  const nouns = verb === "go" ? exitNames(world, state) : items;
  const found = verb ? completeWith(line, nouns, line.search(/\s/)) : [];
  return found.length > 0 || opening.length === 0 ? found : completeWith(line, opening, from);
}
