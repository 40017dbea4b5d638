// The author's map: every room, exit, jump and item of a world.
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { inWords } from "../rules/in-words.ts";
import type { Actions, Condition, Outcome } from "../rules/script.ts";
import type { World } from "../rules/world.ts";
import type { MapGraph, MapRoom, Passage } from "./graph.ts";

/** No room can be called this. */
const ANYWHERE = "";

/** An outcome, what sets it off, and the room in which that happens. */
interface Rule {
  readonly outcome: Outcome;
  readonly cause: string;
  readonly room: string;
}

export function worldMap(world: World): MapGraph {
  const homes = new Map(
    world.map.rooms.flatMap((room) => room.items.map((item) => [item.name, room.name])),
  );
  const rules = [
    ...world.map.rooms.flatMap(roomRules),
    ...[...world.items.values()].flatMap((item) => itemRules(world, item, homes)),
  ];
  const jumps = rules.flatMap(jumpOf);
  const roomsWhere = (ending: "win" | "lose") =>
    new Set(rules.filter(({ outcome }) => outcome[ending] !== undefined).map(({ room }) => room));
  const endings = { win: roomsWhere("win"), lose: roomsWhere("lose") };

  const start = world.map.room(world.start);
  const rooms = [...new Set([start, ...world.map.rooms])].map(
    (room): MapRoom => ({
      key: room.name,
      name: room.name,
      role: room === start ? "start" : "plain",
      notes: [
        room === start && "start",
        room.dark && "dark",
        endings.win.has(room.name) && "win",
        endings.lose.has(room.name) && "lose",
      ].filter((note) => typeof note === "string"),
      items: room.items,
    }),
  );
  if (jumps.some(({ from }) => from === ANYWHERE)) {
    rooms.push({ key: ANYWHERE, name: "", role: "anywhere", notes: ["any room"], items: [] });
  }
  const passages = [...world.map.rooms.flatMap(exitsOf), ...jumps];
  return { title: world.title, rooms, passages, footnotes: itemsElsewhere(world, homes) };
}

function exitsOf({ name: from, exits }: Room): Passage[] {
  return exits.flatMap(({ to, way, if: gate }) =>
    to === undefined
      ? []
      : {
          from,
          to,
          ways: way ? [way] : [],
          kind: gate ? "gated" : "open",
          gate: gate && inWords(gate),
        },
  );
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
function itemRules(world: World, item: Item, homes: ReadonlyMap<string, string>): Rule[] {
  const homeIfFixed = (name = "") => (world.items.get(name)?.fixed ? homes.get(name) : undefined);
  return eachOutcome(item.actions).map(([verb, outcome]) => ({
    outcome,
    cause: `${verb} ${item.name}`,
    room:
      roomRequiredBy(outcome.if) ?? homeIfFixed(item.name) ?? homeIfFixed(outcome.with) ?? ANYWHERE,
  }));
}

function roomRequiredBy(condition: Condition | undefined): string | undefined {
  const parts = condition?.kind === "all" ? condition.conditions : [condition];
  return parts.find((part) => part?.kind === "at")?.room;
}

function itemsElsewhere(world: World, homes: ReadonlyMap<string, string>): string[] {
  const carried = new Set(world.inventory.map(({ name }) => name));
  const unplaced = [...world.items.keys()].filter((name) => !homes.has(name) && !carried.has(name));
  return [
    ...(carried.size > 0 ? [`Carried at the start: ${[...carried].join(", ")}`] : []),
    ...(unplaced.length > 0 ? [`Nowhere at the start: ${unplaced.join(", ")}`] : []),
  ];
}
