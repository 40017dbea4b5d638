import fc from "fast-check";
import { expect, test } from "vitest";
import { loadWorld } from "../load/load.ts";
import { MAX_CHART_ROOMS } from "./chart.ts";
import { drawChart } from "./draw.ts";
import { layOut } from "./layout.ts";
import { playChart } from "./play-chart.ts";
import { worldChart } from "./world-chart.ts";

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

/** Rooms named by number, from pairs of them. */
function chartOf(pairs, way = undefined) {
  const explored = new Map();
  for (const [from, to] of pairs) {
    explored.set(`${from}`, [...(explored.get(`${from}`) ?? []), { to: `${to}`, way }]);
  }
  return playChart("T", explored, "0");
}

test("the author's chart has every exit, jump and item", () => {
  const { rooms, passages, footnotes } = worldChart(TOWER);
  expect(
    rooms.map(({ name, notes, items }) => [name, ...notes, ...items.map((item) => item.name)]),
  ).toEqual([
    ["Hall", "start", "Key", "Lever"],
    ["Roof"],
    ["Cellar", "dark", "win"],
    ["", "any room"],
  ]);
  expect(passages).toEqual([
    { from: "Roof", to: "Hall", kind: "open" },
    {
      from: "Hall",
      to: "Roof",
      kind: "gated",
      way: "up",
      gate: "has Key and not (at Roof or Ring here)",
    },
    { from: "Hall", to: "Cellar", kind: "open", way: "down" },
    { from: "Roof", to: "Cellar", kind: "jump", way: "jump" },
    { from: "", to: "Hall", kind: "jump", way: "rub Ring" },
    { from: "Hall", to: "Cellar", kind: "jump", way: "pull Lever" },
  ]);
  expect(footnotes).toEqual(["Carried at the start: Ring", "Nowhere at the start: Coin"]);
});

test("up is above, and a one-way exit ends at the room that it leads to", () => {
  const { rooms, links } = layOut(worldChart(TOWER));
  const box = (name) => rooms.find(({ room }) => room.name === name);
  expect(box("Roof").y).toBeLessThan(box("Hall").y);
  expect(links.find(({ kind }) => kind === "gated").oneWay).toBe(false);
  const drop = links.find(({ kind }) => kind === "open");
  expect([drop.oneWay, drop.points.at(-1).y]).toEqual([
    true,
    box("Cellar").y - box("Cellar").height / 2,
  ]);
});

test("the player's map shows what was seen, and no gate, item or arrowhead", () => {
  const seen = TOWER.map.room("Hall").exits.slice(0, 1);
  const svg = drawChart(playChart("Tower", new Map([["Hall", seen]]), "Hall"));
  const texts = [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
  expect(texts.sort()).toEqual([
    "Hall",
    "Roof",
    "Tower",
    "exit",
    "not visited yet",
    "you are here",
    "↑ up",
  ]);
  expect(svg).not.toMatch(/Key|Cellar|class="map-head/);
});

test("a world's words stay text", () => {
  const name = '</text><script>"&\x1b';
  const svg = drawChart(playChart(name, new Map([[name, [{ to: "__proto__", way: name }]]]), name));
  expect(svg).not.toContain("<script");
  expect(svg).not.toContain("\x1b");
  expect(svg).not.toMatch(/&(?!#\d+;)/);
  expect(svg).toContain(">__proto__<");
});

test("no room overlaps another, and no link passes behind one", () => {
  const pairs = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 25, size: "max" });
  const isInside = (box, { x, y }) =>
    Math.abs(x - box.x) < box.width / 2 - 1 && Math.abs(y - box.y) < box.height / 2 - 1;
  const along = (a, b = a) =>
    [0, 0.2, 0.4, 0.6, 0.8].map((t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }));
  const overlap = (a, b) =>
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
  const property = fc.property(pairs, fc.constantFrom(undefined, "north", "west"), (exits, way) => {
    const { rooms, links } = layOut(chartOf(exits, way));
    const trail = links.flatMap(({ points }) =>
      points.flatMap((point, at) => along(point, points[at + 1])),
    );
    expect(rooms.filter((a) => rooms.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(trail.filter((point) => rooms.some((box) => isInside(box, point)))).toEqual([]);
  });
  fc.assert(property, { numRuns: 60 });
});

test("a map past a limit is refused", () => {
  const corridor = (rooms) => Array.from({ length: rooms - 1 }, (_, at) => [at, at + 1]);
  expect(layOut(chartOf(corridor(MAX_CHART_ROOMS))).rooms).toHaveLength(300);
  expect(() => layOut(chartOf(corridor(301)))).toThrow("301 rooms, and the limit is 300");
  const allPairs = corridor(40).flatMap(([a]) => corridor(40).map(([b]) => [a, b]));
  expect(() => layOut(chartOf(allPairs))).toThrow("the limit is 600");
  const chutes = corridor(200).flatMap((pair) => [pair, [pair[1], 0]]);
  expect(() => layOut(chartOf(chutes))).toThrow("the limit is 6,000");
});
