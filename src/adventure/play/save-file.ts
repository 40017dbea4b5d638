// A game as text, and back. A save holds actions, not prose, so it outlives edits to a world's
// text. It also holds the state that they led to, so that a change to the rules is noticed.
import * as z from "zod/mini";
import { InputError } from "../../common/input-error.ts";
import { foldName, quoted } from "../../common/text.ts";
import type { Action } from "../rules/action.ts";
import { NOWHERE, placeOf } from "../rules/places.ts";
import { startState } from "../rules/state.ts";
import { perWorld, type World } from "../rules/world.ts";
import { History } from "./history.ts";

const SAVE_FORMAT = 1;
/** The version of what a record of an unfinished game adds to a save. */
export const RECORD_FORMAT = 1;
export const MAX_SAVE_BYTES = 50_000_000;

function makeSchema() {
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
    inside: z.optional(z.array(z.tuple([text, text]))),
    itemStates: z.optional(z.array(z.tuple([text, text]))),
    worn: z.optional(z.array(text)),
    timers: z.optional(z.array(z.tuple([text, z.number()]))),
  });
  return z.object({
    owner: maybeText,
    savedAt: maybeText,
    record: z.optional(z.literal(RECORD_FORMAT)),
    format: z.literal(SAVE_FORMAT),
    title: text,
    actions: z.array(action),
    state,
  });
}

/** Built when first needed, to keep it out of start-up. */
let schema: ReturnType<typeof makeSchema> | undefined;

export type Save = z.infer<ReturnType<typeof makeSchema>>;

/** Who made a save and when, and whether it is a record. */
export type Label = Pick<Save, "owner" | "savedAt" | "record">;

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
    ...(state.worn.size > 0 && { worn: [...state.worn] }),
    ...(state.timers.size > 0 && { timers: [...state.timers] }),
  };
}

/** The parts of a state that the player can't miss, and the rest. */
const OBVIOUS = ["room", "inventory", "ending", "count"] as const;
const DETAILS = ["moved", "flags", "counters", "inside", "itemStates", "worn", "timers"] as const;

/** Neither order nor letter case makes a difference. */
function agreeOn(parts: readonly (keyof Save["state"])[], history: History, save: Save): boolean {
  const folded = (part: unknown = []) =>
    [part]
      .flat()
      .map((each) => foldName(JSON.stringify(each)))
      .sort()
      .join();
  const now = snapshot(history);
  return parts.every((part) => folded(now[part]) === folded(save.state[part]));
}

export function makeSave(history: History, label: Label = {}): string {
  const { world, actions } = history;
  const save = { format: SAVE_FORMAT, title: world.title, actions, state: snapshot(history) };
  return `${JSON.stringify({ ...label, ...save })}\n`;
}

/** @throws InputError if the save is damaged or too new. */
export function decodeSave(text: string): Save {
  if (text.length > MAX_SAVE_BYTES) throw new InputError("It is too large to be a save.");
  const damaged = new InputError("It is damaged, or is not a Parlour save.");
  let data: { format?: unknown; record?: unknown } | null;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw damaged;
  }
  if (Number(data?.format) > SAVE_FORMAT || Number(data?.record) > RECORD_FORMAT) {
    throw new InputError("It comes from a newer version of Parlour. Upgrade to open it.");
  }
  schema ??= makeSchema();
  const save = schema.safeParse(data).data;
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

const LEADS_ELSEWHERE = "its actions now lead somewhere else";

/**
 * Plays a save's actions again. `isExact` is false if the world has changed so that they leave
 * something else different, such as a flag.
 * @throws InputError unless they end in the same room, with the same things in hand.
 */
export function replay(world: World, save: Save): { history: History; isExact: boolean } {
  const history = new History(world);
  for (const action of save.actions) {
    if (history.state.ending) throw noLongerFits("the game now ends before its last action");
    history.play(respelled(world, action));
  }
  if (!agreeOn(OBVIOUS, history, save)) throw noLongerFits(LEADS_ELSEWHERE);
  return { history, isExact: agreeOn(DETAILS, history, save) };
}

/** @throws InputError if the save is damaged, too new, or not a game of this world as it stands. */
export function parseSave(world: World, text: string): History {
  const save = decodeSave(text);
  if (foldName(save.title) !== foldName(world.title)) {
    throw new InputError(`It belongs to another world, ${quoted(save.title)}.`);
  }
  const { history, isExact } = replay(world, save);
  if (!isExact) throw noLongerFits(LEADS_ELSEWHERE);
  return history;
}
