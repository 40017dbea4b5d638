// The author's map: every room, exit, jump and item of a world.
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { inWords } from "../rules/in-words.ts";
import { allOutcomes, type WrittenOutcome } from "../rules/outcomes.ts";
import type { Condition, Outcome } from "../rules/script.ts";
import type { World } from "../rules/world.ts";
import { type MapGraph, type MapRoom, type Passage, passagesOf } from "./graph.ts";

/** No room can be called this. */
const ANYWHERE = "";

/** An outcome, what sets it off, and the room in which that happens. */
interface PlacedOutcome {
  readonly outcome: Outcome;
  readonly cause: string;
  readonly room: string;
}

/** Item → the rooms in which it starts, inside a container or not. */
type Homes = ReadonlyMap<string, readonly string[]>;

export function worldMap(world: World): MapGraph {
  const homes = new Map<string, string[]>();
  for (const room of world.map.rooms) {
    for (const { name } of withContents(world, room.items)) {
      homes.set(name, [...(homes.get(name) ?? []), room.name]);
    }
  }
  const outcomes = placedOutcomes(world, homes);
  const jumps = outcomes.flatMap(jumpOf);
  const roomsWhere = (ending: "win" | "lose") =>
    new Set(
      outcomes.filter(({ outcome }) => outcome[ending] !== undefined).map(({ room }) => room),
    );
  const endings = { win: roomsWhere("win"), lose: roomsWhere("lose") };

  const start = world.map.room(world.start);
  const rooms = [...new Set([start, ...world.map.rooms])].map(
    (room): MapRoom => ({
      key: room.name,
      name: room.displayName,
      role: room === start ? "start" : "plain",
      notes: [
        room.displayName !== room.name && room.name,
        room === start && "start",
        room.dark && "dark",
        endings.win.has(room.name) && "win",
        endings.lose.has(room.name) && "lose",
      ].filter((note) => typeof note === "string"),
      // A door is shown on its exit.
      items: withContents(
        world,
        room.items.filter(({ isDoor, isScenery }) => !isDoor && !isScenery),
      ).map(({ label, fixed }) => ({ name: label, fixed })),
    }),
  );
  if (jumps.some(({ from }) => from === ANYWHERE)) {
    rooms.push({ key: ANYWHERE, name: "", role: "anywhere", notes: ["any room"], items: [] });
  }
  const passages = [...world.map.rooms.flatMap(exitsOf), ...jumps];
  return { title: world.title, rooms, passages, footnotes: itemsElsewhere(world, homes) };
}

/** Each item, and after it whatever starts in or on it. */
function withContents(
  world: World,
  items: readonly Item[],
  where = "",
): { name: string; label: string; fixed: boolean }[] {
  return items.flatMap(({ name, displayName, fixed, holds = [], surface }) => [
    { name, label: displayName + where, fixed },
    ...withContents(
      world,
      holds.flatMap((each) => world.items.get(each) ?? []),
      ` (${surface ? "on" : "in"} ${displayName})`,
    ),
  ]);
}

function exitsOf({ name, exits }: Room): Passage[] {
  return exits.flatMap((exit) => {
    const needs = [
      ...(exit.if ? [inWords(exit.if, exit.door !== undefined)] : []),
      ...(exit.door ? [`${exit.door} is open`] : []),
    ];
    const gate = needs.join(" and ") || undefined;
    return passagesOf(name, exit).map(
      (each): Passage => ({ ...each, kind: exit.if ? "gated" : "open", gate }),
    );
  });
}

function jumpOf({ outcome, cause, room }: PlacedOutcome): Passage[] {
  if (outcome.go === undefined || (outcome.win ?? outcome.lose) !== undefined) return [];
  const gate = outcome.if && outcome.if.kind !== "at" ? inWords(outcome.if) : undefined;
  return [{ from: room, to: outcome.go, kind: "jump", ways: [cause], gate }];
}

function causeOf({ list, trigger, item }: WrittenOutcome): string {
  switch (list) {
    case "actions":
      return item ? `${trigger} ${item.displayName}` : trigger;
    case "enter":
      return "on arrival";
    case "interrupt":
      return "any action";
    case "every":
      return "any turn";
    case "timers":
      return `${trigger} runs out`;
  }
}

/**
 * An outcome is tied to a room by being the room's own, by an `at`, or by scenery that starts
 * there.
 */
function roomsOf(world: World, { outcome, room, item }: WrittenOutcome, homes: Homes) {
  const only = room?.name ?? roomRequiredBy(outcome.if);
  if (only !== undefined) return [only];
  const homesIfFixed = (name = "") => (world.items.get(name)?.fixed ? homes.get(name) : undefined);
  return homesIfFixed(item?.name) ?? homesIfFixed(outcome.with) ?? [ANYWHERE];
}

function placedOutcomes(world: World, homes: Homes): PlacedOutcome[] {
  const timersLast = allOutcomes(world).toSorted(
    (a, b) => Number(a.list === "timers") - Number(b.list === "timers"),
  );
  return timersLast.flatMap((each) =>
    roomsOf(world, each, homes).map((room) => ({
      outcome: each.outcome,
      cause: causeOf(each),
      room,
    })),
  );
}

function roomRequiredBy(condition: Condition | undefined): string | undefined {
  const parts = condition?.kind === "all" ? condition.conditions : [condition];
  return parts.find((part) => part?.kind === "at")?.room;
}

function itemsElsewhere(world: World, homes: Homes): string[] {
  const carried = withContents(world, world.inventory);
  const unplaced = [...world.items.values()].filter(
    ({ name }) => !homes.has(name) && !carried.some((item) => item.name === name),
  );
  const line = (heading: string, names: string[]) =>
    names.length > 0 ? [`${heading} at the start: ${names.join(", ")}`] : [];
  return [
    ...line(
      "Carried",
      carried.map(({ label }) => label),
    ),
    ...line(
      "Nowhere",
      unplaced.map(({ displayName }) => displayName),
    ),
  ];
}
