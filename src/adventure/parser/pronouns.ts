// Pronouns: what `it`, `them`, `him` and `her` stand for, and how play changes that.
import type { Item } from "../item.ts";
import { isDark } from "../rules/conditions.ts";
import { itemsInReach } from "../rules/scope.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isSpeech } from "./verbs.ts";

/** The items that the pronouns refer back to. */
export interface Antecedents {
  /** The likeliest first. After `open box`, `take it` means what was inside, and `close it` the box. */
  readonly it: readonly Item[];
  readonly them: readonly Item[];
  /** The people that have been named, the latest first. */
  readonly people: readonly Item[];
}

export const NO_ANTECEDENTS: Antecedents = { it: [], them: [], people: [] };

export function isPerson(world: World, item: Item): boolean {
  return (
    item.person !== undefined || [...item.actions.keys()].some((verb) => isSpeech(world, verb))
  );
}

export interface Referents {
  /** The likeliest first. They may no longer be within reach. */
  readonly items: readonly Item[];
  /** Whether the pronoun means all of them, or else whether the first is likelier than the rest. */
  readonly as: "group" | "ordered" | "equal";
}

/** Undefined if `phrase` is no pronoun. */
export function referents(
  world: World,
  { it, them, people }: Antecedents,
  inReach: readonly Item[],
  phrase: string,
): Referents | undefined {
  const someone = (pronoun: Item["person"]): Referents => {
    const fits = (item: Item) =>
      inReach.includes(item) &&
      isPerson(world, item) &&
      [pronoun, true].includes(item.person ?? true);
    const last = people.find(fits);
    return { items: last ? [last] : inReach.filter(fits), as: "equal" };
  };
  if (/^(it|that|this)( one)?$/.test(phrase)) return { items: it, as: "ordered" };
  if (phrase === "him") return someone("he");
  if (phrase === "her") return someone("she");
  if (!/^(them|these|those)( all| both)?$/.test(phrase)) return undefined;
  if (people[0]?.person === "they" && inReach.includes(people[0])) return someone("they");
  if (them.some((item) => inReach.includes(item))) return { items: them, as: "group" };
  return it.length > 0 ? { items: it, as: "ordered" } : someone("they");
}

/** What has come within reach, other than by the player's moving or by light. */
function revealed(world: World, before: State, after: State): Item[] {
  if (before.room !== after.room || isDark(world, before)) return [];
  const known = new Set(itemsInReach(world, before));
  return itemsInReach(world, after).filter(
    (item) => !known.has(item) && (item.listed || !item.fixed),
  );
}

/**
 * The antecedents once a command has led from `before` to `after`. It acted on `objects`, and
 * `others` are its second noun, or the door that stopped it.
 */
export function antecedentsAfter(
  world: World,
  old: Antecedents,
  { objects, others }: Readonly<Record<"objects" | "others", readonly Item[]>>,
  before: State,
  after: State,
): Antecedents {
  const found = revealed(world, before, after);
  const acted = [...objects.slice(-1), ...others];
  const named = found.length === 1 ? [...found, ...acted] : [...acted, ...found];
  if (named.length === 0) return old;
  const people = named.filter((item) => isPerson(world, item));
  // Speaking to someone leaves `it` as it was: `take fish. talk to Wren. give it to her`.
  const things = named.filter(
    (item) => typeof item.person !== "string" && !(item.proper && people.includes(item)),
  );
  const isSameSubject = things.every((item) => old.it.includes(item));
  const plural = things.filter(({ displayName }) => /[^s]s$/i.test(displayName)).slice(0, 1);
  return {
    it: [...new Set([...things, ...(isSameSubject ? old.it : [])])],
    them: [found, objects].find(({ length }) => length > 1) ?? (plural[0] ? plural : old.them),
    people: [...new Set([...people, ...old.people])],
  };
}
