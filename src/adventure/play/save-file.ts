// A game as text, and back. A save holds actions, not prose, so it outlives edits to a world's
// text. It also holds the state that they led to, so that a change to the rules is noticed.
import * as z from "zod/mini";
import { InputError } from "../../common/input-error.ts";
import { foldName, quoted } from "../../common/text.ts";
import type { Action } from "../rules/action.ts";
import { NOWHERE, placeOf } from "../rules/places.ts";
import { startState } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { perWorld } from "../rules/world.ts";
import { History } from "./history.ts";

const SAVE_FORMAT = 1;
export const MAX_SAVE_BYTES = 50_000_000;

/** Built when first needed, to keep it out of start-up. */
function saveSchema() {
  const text = z.string();
  const maybeText = z.optional(text);
  const action = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("go"), to: text }),
    z.object({ kind: z.enum(["look", "inventory"]) }),
    z.object({ kind: z.enum(["take", "drop", "examine"]), item: text }),
    z.object({
      kind: z.literal("verb"),
      verb: text,
      item: maybeText,
      with: maybeText,
      about: maybeText,
    }),
    z.object({ kind: z.literal("miss"), verb: text, noun: maybeText }),
  ]);
  const state = z.object({
    room: text,
    inventory: z.array(text),
    moved: z.array(z.tuple([text, text])),
    flags: z.array(text),
    counters: z.array(z.tuple([text, z.number()])),
    ending: z.nullable(z.enum(["won", "lost"])),
    count: z.number(),
    // A game in a world of format 1 has none of these.
    inside: z.optional(z.array(z.tuple([text, text]))),
    itemStates: z.optional(z.array(z.tuple([text, text]))),
    timers: z.optional(z.array(z.tuple([text, z.number()]))),
  });
  return z.object({ format: z.literal(SAVE_FORMAT), title: text, actions: z.array(action), state });
}

type Save = z.infer<ReturnType<typeof saveSchema>>;

/** Spent outcomes and awards are left out: they have no names, and replaying finds them again. */
function snapshot({ world, state }: History): Save["state"] {
  const moved: [string, string][] = [];
  const inside: [string, string][] = [];
  const start = startState(world);
  // Only what is neither in hand nor where it started is listed. For that, what starts in hand
  // counts as starting nowhere.
  for (const item of world.items.keys()) {
    const [place, first] = [placeOf(world, state, item), placeOf(world, start, item)];
    const usual = first.kind === "inventory" ? NOWHERE : first;
    if (place.kind === "inventory" || JSON.stringify(place) === JSON.stringify(usual)) continue;
    if (place.kind === "inside") inside.push([item, place.container]);
    else moved.push([item, place.kind === "room" ? place.room : place.kind]);
  }
  return {
    room: state.room,
    inventory: state.inventory.items.map(({ name }) => name),
    moved,
    flags: [...state.flags],
    counters: [...state.counters].filter(([, value]) => value > 0),
    ending: state.ending,
    count: state.count,
    ...(inside.length > 0 && { inside }),
    ...(state.itemStates.size > 0 && { itemStates: [...state.itemStates] }),
    ...(state.timers.size > 0 && { timers: [...state.timers] }),
  };
}

/** The same for two snapshots that differ only in order or in letter case. */
function fingerprint(state: Save["state"]): string {
  const { room, inventory, moved, flags, counters, inside, itemStates, timers, ending, count } =
    state;
  const lists = [[room], inventory, moved, flags, counters, inside, itemStates, timers].map(
    (list = []) => list.map((each) => foldName(JSON.stringify(each))).sort(),
  );
  return JSON.stringify([lists, ending, count]);
}

export function makeSave(history: History): string {
  const { world, actions } = history;
  const save = { format: SAVE_FORMAT, title: world.title, actions, state: snapshot(history) };
  return `${JSON.stringify(save)}\n`;
}

function decodeSave(text: string): Save {
  const damaged = new InputError("It is damaged, or is not a Parlour save.");
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw damaged;
  }
  const format = z.object({ format: z.int() }).safeParse(data).data?.format ?? SAVE_FORMAT;
  if (format > SAVE_FORMAT) {
    throw new InputError(
      `It comes from a newer version of Parlour (save format ${format}). Upgrade to open it.`,
    );
  }
  const save = saveSchema().safeParse(data).data;
  if (!save) throw damaged;
  return save;
}

function noLongerFits(cause: string): InputError {
  return new InputError(`It no longer fits the rules of this world: ${cause}.`);
}

const itemSpellings = perWorld(
  ({ items }) => new Map([...items.keys()].map((name) => [foldName(name), name])),
);

/** The action with its names as the world spells them now. */
function respelled(world: World, action: Action): Action {
  const respell = (name: string) => {
    const item = world.items.has(name) ? name : itemSpellings(world).get(foldName(name));
    if (item === undefined) throw noLongerFits(`there is no item ${quoted(name)}`);
    return item;
  };
  if (action.kind !== "verb")
    return "item" in action ? { ...action, item: respell(action.item) } : action;
  return {
    ...action,
    verb: world.verbs.get(action.verb) ?? action.verb,
    ...(action.item !== undefined && { item: respell(action.item) }),
    ...(action.with !== undefined && { with: respell(action.with) }),
  };
}

/** @throws InputError if the save is damaged, too new, or not a game of this world as it stands. */
export function parseSave(world: World, text: string): History {
  if (text.length > MAX_SAVE_BYTES) throw new InputError("It is too large to be a save.");
  const save = decodeSave(text);
  if (foldName(save.title) !== foldName(world.title)) {
    throw new InputError(`It belongs to another world, ${quoted(save.title)}.`);
  }
  const history = new History(world);
  for (const action of save.actions) {
    if (history.state.ending) throw noLongerFits("the game now ends before its last action");
    history.play(respelled(world, action));
  }
  if (fingerprint(snapshot(history)) !== fingerprint(save.state)) {
    throw noLongerFits("its actions now lead somewhere else");
  }
  return history;
}
