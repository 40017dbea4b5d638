import fc from "fast-check";
import { expect, test } from "vitest";
import { loadWorld } from "../load/load.ts";
import { Game } from "../play/game.ts";
import { History } from "../play/history.ts";
import { drawMap } from "./draw.ts";
import { layOut } from "./layout.ts";
import { playerMap } from "./player-map.ts";
import { worldMap } from "./world-map.ts";

const TOWER = loadWorld(`
title: Tower
start: Hall
inventory: Ring
rooms:
  Roof: { description: d, actions: { jump: { go: Cellar } }, exits: Hall }
  Hall:
    description: d
    items: [Key, Lever]
    exits:
      - { to: Roof, way: up, if: { has: Key, not: { any: [{ at: Roof }, { here: Ring }] } } }
      - { to: Cellar, way: down }
      - { way: out, else: No. }
  Cellar: { description: d, dark: {}, enter: { win: Yes. } }
items:
  Key: { description: d }
  Coin: { description: d }
  Lever: { description: d, fixed: true, actions: { pull: { go: Cellar } } }
  Ring: { description: d, actions: { rub: { go: Hall } } }`);

/** A map from `[from, to, way]` for each exit. */
function graphOf(exits) {
  const passages = exits.map(([from, to, way]) => ({
    from: `${from}`,
    to: `${to}`,
    kind: "open",
    ways: way ? [way] : [],
  }));
  const keys = new Set(passages.flatMap(({ from, to }) => [from, to]));
  const rooms = [...keys].map((key) => ({ key, name: key, role: "plain", notes: [], items: [] }));
  return { title: "T", rooms, passages, footnotes: [] };
}

/** `A e B w` is an exit east from A to B, and one west back. */
function sketch(...links) {
  const exits = links.flatMap((link) => {
    const [from, way, to, back] = link.split(" ");
    return back
      ? [
          [from, to, way],
          [to, from, back],
        ]
      : [[from, to, way]];
  });
  return layOut(graphOf(exits));
}

/** The rooms as text, a row to a line, with a dot for an empty square. */
function picture({ rooms }) {
  const [xs, ys] = ["x", "y"].map((axis) =>
    [...new Set(rooms.map((box) => box[axis]))].sort((a, b) => a - b),
  );
  const at = (x, y) => rooms.find((box) => box.x === x && box.y === y)?.room.key ?? ".";
  return ys.map((y) => xs.map((x) => at(x, y)).join(""));
}

const labelsOf = ({ labels }) => labels.map(({ lines }) => lines[0].text);
const textsOf = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);

function played(world, ...lines) {
  const game = new Game(world);
  for (const line of lines) game.send(line);
  return playerMap(game.history);
}

test("the author's map has every exit, jump and item", () => {
  const { rooms, passages, footnotes } = worldMap(TOWER);
  expect(
    rooms.map(({ name, notes, items }) => [name, ...notes, ...items.map((item) => item.name)]),
  ).toEqual([
    ["Hall", "start", "Key", "Lever"],
    ["Roof"],
    ["Cellar", "dark", "win"],
    ["", "any room"],
  ]);
  expect(passages).toEqual([
    { from: "Roof", to: "Hall", kind: "open", ways: [] },
    {
      from: "Hall",
      to: "Roof",
      kind: "gated",
      ways: ["up"],
      gate: "has Key and not (at Roof or Ring here)",
    },
    { from: "Hall", to: "Cellar", kind: "open", ways: ["down"] },
    { from: "Roof", to: "Cellar", kind: "jump", ways: ["jump"] },
    { from: "", to: "Hall", kind: "jump", ways: ["rub Ring"] },
    { from: "Hall", to: "Cellar", kind: "jump", ways: ["pull Lever"] },
  ]);
  expect(footnotes).toEqual(["Carried at the start: Ring", "Nowhere at the start: Coin"]);
});

test("up is above, and a one-way exit ends at the room that it leads to", () => {
  const { rooms, links } = layOut(worldMap(TOWER));
  const box = (name) => rooms.find(({ room }) => room.name === name);
  expect(box("Roof").y).toBeLessThan(box("Hall").y);
  const drop = links.find(({ link }) => link.kind === "open");
  expect(drop.points.at(-1).y).toBe(box("Cellar").y - box("Cellar").height / 2);
  // The legend has one of each arrowhead.
  const svg = drawMap(worldMap(TOWER));
  expect(svg.match(/map-head map-open/g)).toHaveLength(2);
  expect(svg).not.toContain("map-head map-gated");
});

test("rooms lie by the compass, however it is spelt", () => {
  const star = ["N", "north-east", "E", "se", "South", "SW", "west", "north west"];
  expect(picture(sketch(...star.map((way, at) => `O ${way.replace(" ", "")} ${at}`)))).toEqual([
    "701",
    "6O2",
    "543",
  ]);
});

test.each([
  [
    "a short side is stretched to close a loop",
    ["A e B w", "B e C w", "C s D n", "A s E n", "E e D w"],
    ["ABC", "E.D"],
  ],
  [
    "two rooms that claim one square are parted",
    ["A e B w", "B s C n", "A s D n", "D e E w"],
    ["A.B", "DEC"],
  ],
  ["a bent passage ends on the diagonal", ["A n B w"], [".B", "A."]],
  ["of several ways, the pair that agree are used", ["A n B w", "A e B"], ["AB"]],
  ["up is above, and down is below", ["A e B w", "A u C d", "B d D u"], ["C.", "AB", ".D"]],
  [
    "the compass has the first claim on a square",
    ["A u C d", "A n B s", "A w D e", "A nw E se"],
    ["EBC", "DA."],
  ],
  [
    "the first room's exits outweigh others",
    ["A n F s", "A w H e", "A s V n", "V w F e", "H s F"],
    [".F", "HA", ".V"],
  ],
  ["a link that contradicts the rest moves nothing", ["A e B w", "B e C w", "C e A"], ["ABC"]],
])("%s", (_, links, rows) => {
  expect(picture(sketch(...links))).toEqual(rows);
});

test("a line leaves by the side that its way names", () => {
  const { rooms, links } = sketch("A n B w");
  const [a, b] = rooms;
  expect([links[0].points[0], links[0].points.at(-1)]).toEqual([
    { x: a.x, y: a.y - a.height / 2 },
    { x: b.x - b.width / 2, y: b.y },
  ]);
});

test("ways that a line's place does not show are written at its ends", () => {
  expect(labelsOf(sketch("A e B w", "A in B out", "A ne B"))).toEqual(["in NE", "out"]);
  expect(labelsOf(sketch("A e B w", "A upstairs C d", "B ladder D"))).toEqual([
    "up",
    "down",
    "ladder",
  ]);
  expect(labelsOf(sketch("A n A", "A d A"))).toEqual(["↺", "down ↺"]);
});

const CAVE = loadWorld(`
title: Cave
start: Road
rooms:
  Road:
    description: d
    exits: [{ to: Hut, way: east }, { to: Dell, way: south }, { to: Vault, way: west, hidden: true, if: { at: Hut } }]
  Hut: { description: d, actions: { plugh: { go: Cell } }, exits: [{ to: Road, way: west }, { to: Yard, way: south }] }
  Dell: { description: d, exits: [{ to: Road, way: north }, { to: Pond, way: east, if: { at: Dell } }] }
  Yard: { description: d, exits: [{ to: Hut, way: north }] }
  Pond: { description: d, exits: [{ to: Dell, way: west }, { to: Road, way: up }] }
  Vault: { description: d }
  Cell: { description: d, actions: { plugh: { go: Hut } } }`);

test("a compass map writes gates and jumps in the room that they leave", () => {
  const { rooms } = layOut(worldMap(CAVE));
  const textIn = (key) => rooms.find(({ room }) => room.key === key).lines.map(({ text }) => text);
  expect(textIn("Dell")).toEqual(["Dell", "east if at Dell"]);
  expect(textIn("Hut")).toEqual(["Hut", "plugh → Cell"]);
});

test("rooms stay put as more are found, and those not found are not drawn", () => {
  const walk = ["s", "e", "u", "e", "s", "n", "plugh", "plugh"];
  const places = new Map();
  for (let moves = 0; moves <= walk.length; moves++) {
    const graph = played(CAVE, ...walk.slice(0, moves));
    const { rooms } = layOut(graph);
    for (const { room, x, y, width, height } of rooms) {
      const place = [x - rooms[0].x, y - rooms[0].y, width, height];
      expect(place).toEqual(places.get(room.key) ?? place);
      places.set(room.key, place);
    }
    const svg = drawMap(graph, { inPage: true });
    expect(svg).not.toContain("Vault");
    expect(svg.includes("Yard")).toBe(moves >= 4);
  }
  expect(places.size).toBe(6);
});

const LOCK_UP = loadWorld(`
format: 2
title: The Lock-up
start: Yard
show: { destinations: false }
inventory: [Bag]
actions:
  pray: { go: Yard }
timers:
  tide: { turns: 50, running: true, then: { if: { at: Maze 1 }, go: Yard } }
every:
  - { if: { has: Cup, at: Yard }, win: Yours. }
rooms:
  Yard:
    description: d
    items: [Crate, Sky]
    exits:
      - { to: Shed, way: [north, in], back: [south, out], door: Shed Door }
      - { to: Lane, way: east, back: true }
      - { to: Maze 1, way: down, back: true }
  Lane: { description: d, items: [Sky], exits: [{ to: Loft, way: ladder }] }
  Loft: { description: d }
  Shed: { description: d, dark: true, items: [Shelf] }
  Maze 1: { name: Maze, description: d, exits: [{ to: Maze 2, way: east }, { to: Maze 1, way: west }] }
  Maze 2: { name: Maze, description: d, exits: [{ to: Maze 1, way: south }] }
items:
  Bag: { description: d, holds: [Coin] }
  Coin: { description: d }
  Sky: { description: d, fixed: true, actions: { fly: { go: Loft } } }
  Crate: { description: d, fixed: true, is: closed, holds: [Key, Torch] }
  Shed Door: { description: d, is: closed, key: Key }
  Key: { description: d, name: Rusty Key }
  Torch: { description: d, is: "off", light: true }
  Shelf: { description: d, fixed: true, surface: true, holds: [Cup] }
  Cup: { description: d }
`);

test("the author's map shows format 2's names, containers, doors and jumps", () => {
  const { rooms, passages, footnotes } = worldMap(LOCK_UP);
  const captions = rooms.map(({ name, notes, items }) => [
    name,
    ...notes,
    ...items.map((item) => item.name),
  ]);
  expect(captions).toEqual([
    ["Yard", "start", "win", "Crate", "Rusty Key (in Crate)", "Torch (in Crate)", "Sky"],
    ["Lane", "Sky"],
    ["Loft"],
    ["Shed", "dark", "Shelf", "Cup (on Shelf)"],
    ["Maze", "Maze 1"],
    ["Maze", "Maze 2"],
    ["", "any room"],
  ]);
  expect(passages[0]).toMatchObject({
    ways: ["north", "in"],
    door: "Shed Door",
    gate: "Shed Door is open",
  });
  const jumps = passages.filter(({ kind }) => kind === "jump");
  expect(jumps.map(({ from, ways, to }) => [from, ...ways, to])).toEqual([
    ["Yard", "fly Sky", "Loft"],
    ["Lane", "fly Sky", "Loft"],
    ["", "pray", "Yard"],
    ["Maze 1", "tide runs out", "Yard"],
  ]);
  expect(footnotes).toEqual(["Carried at the start: Bag, Coin (in Bag)"]);
  // One door, and its sample in the legend.
  expect(drawMap(worldMap(LOCK_UP)).match(/class="map-door"/g)).toHaveLength(2);
});

test("without destinations, an exit is a question mark until it is taken", () => {
  const atStart = played(LOCK_UP);
  expect(labelsOf(layOut(atStart))).toEqual(["in ?", "?", "down ?"]);
  expect(drawMap(atStart, { inPage: true })).not.toMatch(/Shed|Lane|Maze/);

  const inTheMaze = layOut(played(LOCK_UP, "down", "west", "east"));
  expect(inTheMaze.rooms.map(({ lines }) => lines[0].text)).toEqual(["Yard", "Maze", "Maze"]);
  expect(labelsOf(inTheMaze).sort()).toEqual(["?", "?", "down", "in ?", "up ?", "↺"]);
  expect(inTheMaze.links).toHaveLength(2);
});

test("the player's map shows what was seen, and no gate, item or arrowhead", () => {
  const svg = drawMap(playerMap(new History(TOWER)));
  const texts = textsOf(svg);
  expect(texts.sort()).toEqual([
    "Cellar",
    "Hall",
    "Roof",
    "Tower",
    "down",
    "exit",
    "not visited yet",
    "up",
    "you are here",
  ]);
  expect(svg).not.toMatch(/Key|Lever|class="map-head/);
});

test.each(["up", "north"])("a world's words stay text, with a way %s", (way) => {
  const name = '</text><script>"&\x1b';
  const graph = {
    ...graphOf([
      [name, "__proto__", name],
      [name, "B", way],
    ]),
    title: name,
  };
  const svg = drawMap(graph, { inPage: true }) + drawMap(graph);
  expect(svg).not.toContain("<script");
  expect(svg).not.toContain("\x1b");
  expect(svg).not.toMatch(/&(?!#\d+;)/);
  expect(svg).toContain(">__proto__<");
});

test("no room overlaps another, and no link or label cuts into one", () => {
  const exitsWith = (...ways) =>
    fc.array(fc.tuple(fc.nat(9), fc.nat(9), fc.constantFrom(...ways)), {
      minLength: 1,
      maxLength: 25,
      size: "max",
    });
  const maps = fc.oneof(
    exitsWith(undefined, "up"),
    exitsWith(..."n s e w ne nw se sw u d in".split(" "), undefined),
  );
  const isInside = (box, { x, y }) =>
    Math.abs(x - box.x) < box.width / 2 - 1 && Math.abs(y - box.y) < box.height / 2 - 1;
  const along = (a, b = a) =>
    [0, 0.2, 0.4, 0.6, 0.8].map((t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }));
  const overlap = (a, b) =>
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
  const property = fc.property(maps, (exits) => {
    const { rooms, links, labels, width, height } = layOut(graphOf(exits));
    for (const { link, points } of links) {
      const ends = link.ends.map((key) => rooms.find(({ room }) => room.key === key));
      const grown = ends.map((box) => ({ ...box, width: box.width + 4, height: box.height + 4 }));
      expect(isInside(grown[0], points[0]) && isInside(grown[1], points.at(-1))).toBe(true);
    }
    const trail = links.flatMap(({ points }) =>
      points.flatMap((point, at) => along(point, points[at + 1])),
    );
    expect(rooms.filter((a) => rooms.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(labels.filter((label) => rooms.some((box) => overlap(label, box)))).toEqual([]);
    expect(trail.filter((point) => rooms.some((box) => isInside(box, point)))).toEqual([]);
    // The image has a margin of 20 round the layout.
    const page = { x: width / 2, y: height / 2, width: width + 40, height: height + 40 };
    expect(trail.filter((point) => !isInside(page, point))).toEqual([]);
  });
  fc.assert(property, { numRuns: 20 });
});

test("a world past the limits has a map in play, of as much as has been seen", () => {
  const { passages } = graphOf(Array.from({ length: 400 }, (_, at) => [at, at + 1, "east"]));
  expect(picture(layOut({ ...graphOf([[0, 1, "east"]]), allPassages: passages }))).toEqual(["01"]);
});

test("a map past a limit is refused", () => {
  const corridor = (rooms) => Array.from({ length: rooms - 1 }, (_, at) => [at, at + 1]);
  expect(layOut(graphOf(corridor(300))).rooms).toHaveLength(300);
  expect(() => layOut(graphOf(corridor(301)))).toThrow("301 rooms, and the limit is 300");
  const allPairs = corridor(40).flatMap(([a]) => corridor(40).map(([b]) => [a, b]));
  expect(() => layOut(graphOf(allPairs))).toThrow("the limit is 600");
});
