// Pronouns: what `it`, `them`, `him` and `her` stand for, and how play changes that.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { isDark } from "../rules/conditions.ts";
import { itemsInReach } from "../rules/scope.ts";
import { itemNamed, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";

/** The items that the pronouns refer back to. */
export interface Antecedents {
  /** The likeliest first. After `open box`, `take it` means what was inside, and `close it` the box. */
  readonly it: readonly Item[];
  readonly them: readonly Item[];
  /** The characters that have been named, the latest first. */
  readonly characters: readonly Item[];
}

export const NO_ANTECEDENTS: Antecedents = { it: [], them: [], characters: [] };

const SPEECH = ["talk", "talk to", "speak", "speak to", "ask", "tell", "greet", "say", "answer"];
const FEMALE =
  /\b(mrs|ms|miss|lady|queen|princess|woman|girl|mother|sister|aunt|witch)$|^(mrs|ms|miss|lady|aunt)\b/i;
const MALE = /\b(lord|king|prince|man|boy|father|brother|uncle|wizard)$|^(mr|sir|lord|uncle)\b/i;
const CREATURE =
  /\b(cat|dog|bird|parrot|goose|horse|bear|snake|dragon|troll|dwarf|ghost|guard|keeper|thief)$|^dr\b/i;

/** Whether `verb` is this world's word for talking. */
export function isSpeech(world: World, verb: string): boolean {
  return SPEECH.some((word) => (world.verbs.get(word) ?? word) === verb);
}

/** Worlds don't mark their characters, so one is known by its name or by being talked to. */
export function isCharacter(world: World, item: Item): boolean {
  if ([...item.actions.keys()].some((verb) => isSpeech(world, verb))) return true;
  return (
    (item.fixed && item.proper) ||
    [FEMALE, MALE, CREATURE].some((pattern) => isCalled(item, pattern))
  );
}

function isCalled({ displayName, words }: Item, pattern: RegExp): boolean {
  return [displayName, ...words].some((text) => pattern.test(text));
}

/** What `pronoun` could mean among `inReach`. Undefined if it is no pronoun. */
export function referents(
  world: World,
  { it, them, characters }: Antecedents,
  pronoun: string,
  inReach: readonly Item[],
  isLikely: (item: Item) => boolean,
): Item[] | undefined {
  const near = (items: readonly Item[]) => items.filter((item) => inReach.includes(item));
  const last = near(it);
  const single = [...last.filter(isLikely), ...last].slice(0, 1);
  switch (pronoun) {
    case "it":
    case "that":
    case "this":
      return single;
    case "them":
    case "these":
    case "those":
      return near(them).length > 0 ? near(them) : single;
    case "him":
    case "her": {
      const fits = (item: Item) => !isCalled(item, pronoun === "him" ? FEMALE : MALE);
      const named = near(characters).filter(fits).slice(0, 1);
      const present = inReach.filter((item) => isCharacter(world, item) && fits(item));
      return named.length > 0 ? named : present;
    }
    default:
      return undefined;
  }
}

/** What has come within reach, other than by the player's moving or by light. */
function revealed(world: World, before: State, after: State): Item[] {
  if (before.room !== after.room || isDark(world, before)) return [];
  const known = new Set(itemsInReach(world, before));
  return itemsInReach(world, after).filter(
    (item) => !known.has(item) && (item.listed || !item.fixed),
  );
}

/** The antecedents once one command's `actions` have led from `before` to `after`. */
export function antecedentsAfter(
  world: World,
  old: Antecedents,
  actions: readonly Action[],
  before: State,
  after: State,
): Antecedents {
  const items = (names: (string | undefined)[]) =>
    [...new Set(names)].flatMap((name) => (name === undefined ? [] : [itemNamed(world, name)]));
  const objects = items(actions.map((action) => ("item" in action ? action.item : undefined)));
  const seconds = items(actions.map((action) => ("with" in action ? action.with : undefined)));
  const found = revealed(world, before, after);
  const acted = [...objects.slice(-1), ...seconds];
  const named = found.length === 1 ? [...found, ...acted] : [...acted, ...found];
  const characters = named.filter((item) => isCharacter(world, item));
  // Speaking to a person leaves `it` as it was: `take fish. talk to Wren. give it to her`.
  const isPerson = (item: Item) => item.proper && characters.includes(item);
  const isSameSubject = named.every((item) => old.it.includes(item));
  const plural = named.filter(({ displayName }) => /[^s]s$/i.test(displayName)).slice(0, 1);
  return {
    it: [
      ...new Set(
        named.every(isPerson)
          ? [...old.it, ...named]
          : [...named, ...(isSameSubject ? old.it : [])],
      ),
    ],
    them: [found, objects].find(({ length }) => length > 1) ?? (plural[0] ? plural : old.them),
    characters: [...new Set([...characters, ...old.characters])],
  };
}
