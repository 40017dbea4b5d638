// The author's map: every room, exit, jump and item of a world.
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { inWords } from "../rules/in-words.ts";
import type { Actions, Condition, Outcome } from "../rules/script.ts";
import type { World } from "../rules/world.ts";
import { type MapGraph, type MapRoom, type Passage, passagesOf } from "./graph.ts";

/** No room can be called this. */
const ANYWHERE = "";

/** An outcome, what sets it off, and the room in which that happens. */
interface Rule {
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
  const rules = [
    ...world.map.rooms.flatMap(roomRules),
    ...[...world.items.values()].flatMap((item) => itemRules(world, item, homes)),
    ...worldRules(world),
  ];
  const jumps = rules.flatMap(jumpOf);
  const roomsWhere = (ending: "win" | "lose") =>
    new Set(rules.filter(({ outcome }) => outcome[ending] !== undefined).map(({ room }) => room));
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
        room.items.filter(({ isDoor }) => !isDoor),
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

function jumpOf({ outcome, cause, room }: Rule): Passage[] {
  if (outcome.go === undefined || (outcome.win ?? outcome.lose) !== undefined) return [];
  const gate = outcome.if && outcome.if.kind !== "at" ? inWords(outcome.if) : undefined;
  return [{ from: room, to: outcome.go, kind: "jump", ways: [cause], gate }];
}

function eachOutcome(actions: Actions): [string, Outcome][] {
  return [...actions].flatMap(([verb, outcomes]) =>
    outcomes.map((each): [string, Outcome] => [verb, each]),
  );
}

function roomRules({ name: room, actions, enter, interrupt }: Room): Rule[] {
  const triggered = new Map([
    ["on arrival", enter],
    ["any action", interrupt],
  ]);
  return [...eachOutcome(actions), ...eachOutcome(triggered)].map(([cause, outcome]) => ({
    outcome,
    cause,
    room,
  }));
}

/** An item's verb is tied to a room by an `at`, or by scenery that starts there. */
function itemRules(world: World, item: Item, homes: Homes): Rule[] {
  const homesIfFixed = (name = "") => (world.items.get(name)?.fixed ? homes.get(name) : undefined);
  return eachOutcome(item.actions).flatMap(([verb, outcome]) => {
    const at = roomRequiredBy(outcome.if);
    const rooms = at ? [at] : (homesIfFixed(item.name) ?? homesIfFixed(outcome.with) ?? [ANYWHERE]);
    return rooms.map((room) => ({ outcome, cause: `${verb} ${item.displayName}`, room }));
  });
}

function worldRules({ actions, every, timers }: World): Rule[] {
  const triggered = new Map([
    ["any turn", every.flat()],
    ...[...timers].map(([name, { outcomes }]) => [`${name} runs out`, outcomes] as const),
  ]);
  return [...eachOutcome(actions), ...eachOutcome(triggered)].map(([cause, outcome]) => ({
    outcome,
    cause,
    room: roomRequiredBy(outcome.if) ?? ANYWHERE,
  }));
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
