import { expect, test } from "vitest";
import { SHIPPED_WORLDS } from "../adventure/load/shipped.ts";
import * as adventure from "./adventure.ts";

const { AdventureMap, InputError, Inventory, Item, loadWorld, Room, RoomNotFoundError, startGame } =
  adventure;
const house = loadWorld(SHIPPED_WORLDS.get("house"));

test("the entry's names are kept for good", () => {
  expect(Object.keys(adventure).sort()).toEqual([
    ...[
      "AdventureMap",
      "InputError",
      "Inventory",
      "Item",
      "Room",
      "RoomNotFoundError",
      "WorldError",
    ],
    ...["checkWorld", "createWorld", "loadWorld", "startGame"],
  ]);
});

test("the house is laid out as the exercise fixes it", () => {
  const layout = house.map.rooms.map(({ name, exits, items }) => {
    const names = [exits.flatMap(({ to }) => to ?? []), items.map((item) => item.name)];
    return `${name}: ${names.map((list) => list.join(", ")).join(" / ")}`.trim();
  });
  expect(layout).toEqual([
    "Study: Kitchen, Library, Bedroom /",
    "Kitchen: Study, Guest Room / Fork, Pizza Cutter",
    "Guest Room: Kitchen / Harmonica",
    "Library: Holodeck, Trophy Room, Study / Book",
    "Holodeck: Library / Key",
    "Trophy Room: Bedroom, Library / Old Trophy",
    "Bedroom: Study, Trophy Room / Picture, Trap Door",
  ]);
  expect(house.items.get("Harmonica").content).toContain("waltz");
});

test("the model can be built by hand", () => {
  const note = new Item("Note", "Folded.", "Look up.");
  const map = new AdventureMap([
    new Room("Hall", "Bare.", ["Loft"], [note]),
    new Room("Loft", "Low."),
  ]);
  expect([note.content, map.room("HALL").items]).toEqual(["Look up.", [note]]);
  expect(() => map.room("Attic")).toThrow(new RoomNotFoundError("Attic"));
  expect(() => map.exitsToward("Loft", "hall")).toThrow("Invalid Room: hall -> Room not found");

  const empty = new Inventory();
  expect([[...empty.with(note)], empty.size]).toEqual([[note], 0]);
});

test("games share a world without changing it, and a save moves between them", () => {
  const [first, second] = [startGame(house), startGame(house)];
  expect(first.send("kitchen. take fork")).toContain("You pick up the Fork.");
  expect(first.itemsHere.map(({ name }) => name)).toEqual(["Pizza Cutter"]);
  expect(first.room.items).toHaveLength(2);
  expect(() => second.restore("{}")).toThrow(InputError);
  second.restore(first.save());
  expect([second.count, second.room.name, second.inventory.has("Fork")]).toEqual([
    2,
    "Kitchen",
    true,
  ]);
  expect(second.send("hint. hint")).toContain("Try: go to the Study");
});

test("a world's text in place of the world is named as the mistake", () => {
  expect(() => startGame(SHIPPED_WORLDS.get("house"))).toThrow(/loadWorld/);
});
