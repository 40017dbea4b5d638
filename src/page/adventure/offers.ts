// What can be tapped, as lines to type. It draws only on what the player has been shown.

import type { Item } from "../../adventure/item.ts";
import { act, type Command } from "../../adventure/parser/command.ts";
import { commandToward } from "../../adventure/parser/phrase.ts";
import { noticedItems, noticedRoomVerbs, ownVerbs } from "../../adventure/play/surroundings.ts";
import type { Action, VerbAction } from "../../adventure/rules/action.ts";
import { endsIn } from "../../adventure/rules/outcomes.ts";
import { isUsable } from "../../adventure/rules/scope.ts";
import { currentRoom, type State } from "../../adventure/rules/state.ts";
import type { World } from "../../adventure/rules/world.ts";

/** A verb to tap. Some go on to ask for a second item, or for a word. */
export interface Offer {
  readonly verb: string;
  readonly action: Action;
  /** Everything at hand, so that the list does not tell which is right. */
  readonly partners: readonly Item[];
  readonly takesTopic: boolean;
}

const plain = (verb: string, action: Action): Offer => ({
  verb,
  action,
  partners: [],
  takesTopic: false,
});

/** An item's own verb or, with no item, the room's. */
function verbOffer(world: World, state: State, verb: string, item?: Item): Offer {
  const outcomes = (item ?? currentRoom(world, state)).actions.get(verb) ?? [];
  const takesItem = item !== undefined && outcomes.some((outcome) => outcome.with !== undefined);
  return {
    verb,
    action: { kind: "verb", verb, ...(item && { item: item.name }) },
    partners: takesItem ? noticedItems(world, state).filter((other) => other !== item) : [],
    takesTopic: outcomes.some(({ about }) => about !== undefined),
  };
}

export function itemOffers(world: World, state: State, item: Item): Offer[] {
  const isCarried = state.inventory.has(item.name);
  const canMove = isCarried || !item.fixed || item.actions.has("take");
  const kinds = canMove
    ? (["examine", isCarried ? "drop" : "take"] as const)
    : (["examine"] as const);
  const verbs = isUsable(world, state, item) ? ownVerbs(item) : [];
  return [
    ...kinds.map((kind) => plain(kind, { kind, item: item.name })),
    ...verbs.map((verb) => verbOffer(world, state, verb, item)),
  ];
}

export function roomOffers(world: World, state: State): Offer[] {
  const verbs = noticedRoomVerbs(world, state).map((verb) => verbOffer(world, state, verb));
  return [plain("look", { kind: "look" }), ...verbs];
}

/** The line that means `action`. A wrong topic is no action of its own, so it is spelled out. */
export function lineFor(world: World, state: State, action: Action): string {
  const {
    kind,
    verb = kind,
    to,
    item,
    with: second,
    about,
  } = action as Partial<Omit<VerbAction, "kind">> & { kind: string; to?: string };
  const words = [
    verb,
    to,
    item,
    second && `on ${second}`,
    about && (item ? `about ${about}` : about),
  ];
  return commandToward(world, state, action) ?? words.filter(Boolean).join(" ");
}

/**
 * The command for an action whose topic was typed in a box. It is not parsed, so that no word of
 * the topic, such as "then", can begin another command.
 */
export function topicCommand(world: World, state: State, action: Action): Command | undefined {
  if (action.kind !== "verb" || action.about === undefined) return undefined;
  const { about: typed, ...rest } = action;
  const owner = rest.item === undefined ? currentRoom(world, state) : world.items.get(rest.item);
  const withoutMarks = typed.replace(/[.,!?"“”。]/g, " ");
  const [about] = (owner?.actions.get(rest.verb) ?? [])
    .flatMap((outcome) => outcome.about ?? [])
    .filter((topic) => endsIn(typed, topic) || endsIn(withoutMarks, topic))
    .sort((a, b) => b.length - a.length);
  return act(about === undefined ? rest : { ...rest, about });
}
