// What a faulty file is told about the keys of format 2. A ^ marks the place that must be reported.
import { expect, test } from "vitest";
import { expectOnly } from "../../../test/support/problems.ts";
import { readWorld } from "./load.ts";

const D = "description: d";
const ITEMS = `  Pen: { ${D} }
  Bag: { ${D}, holds: [] }
  Door: { ${D}, is: closed }
  Desk: { ${D}, fixed: true, surface: true }`;

const file = ({ top = "", hall = "", yard = "", items = "" }) => `format: 2
title: T
start: Hall
rooms:
  Hall: { ${D}, ${hall} }
  Yard: { ${D}, ${yard} }
items:
${ITEMS}
${items}
${top}`;

const top = (top) => file({ top });
const hall = (hall, yard = "") => file({ hall, yard });
const item = (keys, top = "") => file({ items: `  Box: { ${D}, ${keys} }`, top });
const zap = (keys) => top(`actions: { zap: { ${keys} } }`);
const ask = (keys) => zap(`if: { ${keys} }`);
const withDoor = (keys) => file({ hall: "exits: { to: Yard, door: Door }", ...keys });

test.each([
  [item("is: ^clsoed"), 'no state "clsoed". Did you mean "closed"?'],
  [item("is: ^wet"), 'list your own under "states"'],
  [item("states: [dry, wet], is: ^open"), 'Choose "dry" or "wet".'],
  [item("states: [dry, ^open]"), "one of the game's own states"],
  [item("key: ^Pen"), "does not lock"],
  [item("is: on, key: ^Pen"), "does not lock"],
  [item("is: locked, key: ^Pan"), 'Did you mean "Pen"?'],
  [item("is: locked, key: ^Box"), "its own key"],
  [item("is: locked, key: ^Desk"), "never be in hand"],
  [item("capacity: ^2"), 'add "holds: []"'],
  [item("accepts: ^Pen"), 'add "holds: []"'],
  [item("^hold: []"), 'Did you mean "holds"?'],
  [item("holds: ^Box"), "inside itself"],
  [item("holds: ^Bag"), '"Box" is not fixed'],
  [item("holds: ^Desk"), "which can be carried"],
  [item("holds: Pen", "inventory: ^Pen"), "already placed"],
  [item("fixed: true, holds: ^Bag", "every: { move: { Box: Desk } }"), "can itself be inside"],
  [
    file({
      hall: "items: Box",
      items: `  Box: { ${D}, fixed: true, holds: [] }`,
      top: "every: { move: { Box: ^Desk } }",
    }),
    '"accepts"',
  ],
  [item("light: { not: { any: [{ ^dark: true }] } }"), 'cannot be tested inside "light"'],
  [item("light: ^bright"), "a condition"],
  [hall("dark: { ^dark: false }"), 'cannot be tested inside "dark"'],
  [hall("items: Pen", "items: ^Pen"), '"fixed: true"'],
  [
    file({ hall: "items: Desk", yard: "items: Desk", top: "every: { move: { Desk: ^nowhere } }" }),
    "several rooms",
  ],
  [withDoor({ top: "every: { move: { Door: ^inventory } }" }), "is a door"],
  [withDoor({ top: "inventory: ^Door" }), "is fixed"],
  [withDoor({ items: `  Box: { ${D}, fixed: true, holds: ^Door }` }), "is a door"],
  [withDoor({}).replace("is: closed", "is: closed, fixed: ^false"), "always fixed"],
  [hall("exits: { to: Yard, door: ^Pen }"), "does not open"],
  [hall("exits: { to: Yard, way: ^[] }"), "at least one way"],
  [hall("exits: { to: Yard, way: [up, crawl], back: ^true }"), '"crawl" has no opposite'],
  [hall("exits: { way: up, else: No., ^back: true }"), 'without "to"'],
  [
    hall("exits: { to: Yard, way: n, back: ^true }", "exits: { to: Yard, way: S }"),
    "an exit south, on line 6",
  ],
  [hall("exits: { to: Yard, back: ^true }", "exits: Hall"), "an exit to Hall"],
  [hall("exits: [{ to: Yard, way: n, back: up }, { to: Yard, way: e, back: ^up }]"), "an exit up"],
  [hall("name: Maze, exits: ^Yard", "name: maze"), 'needs a "way"'],
  [
    file({ items: `  ^Quill: { ${D}, name: Pen }` }).replace(
      `Pen: { ${D}`,
      `Pen: { words: red, ${D}`,
    ),
    "tell them apart",
  ],
  [ask("is: { Door: ^opne }"), 'Did you mean "open"?'],
  [ask("is: { Door: [open, ^on] }"), 'It can be "open", "closed" or "locked".'],
  [ask("in: { Pen: ^nowhere }"), 'a container or "inventory"'],
  [ask("in: { Pen: ^Door }"), "not a container"],
  [ask("running: ^fuse"), 'no timer called "fuse"'],
  [ask("carrying: ^lots"), "a whole number"],
  [zap("make: { Pen: ^open }"), "has no states"],
  [zap("move: { Pen: ^Moon }"), 'a container, "here", "inventory" or "nowhere"'],
  [zap("move: { Pen: ^Dsek }"), 'Did you mean "Desk"?'],
  [zap("move: { Bag: ^Bag }"), "inside itself"],
  [zap("move: { Pen: here, Desk: ^inventory }"), "is fixed"],
  [top("x-timers: { fuse: { turns: 3 } }\nevery: { start: ^fuse }"), 'no timer called "fuse"'],
  [zap("move: { Desk: ^Bag }"), "which can be carried"],
  [
    file({ items: `  Yard: { ${D}, holds: [] }`, top: "every: { move: { Pen: ^Yard } }" }),
    "both a room and a container",
  ],
  [zap("score: ^0"), "from 1"],
  [zap("win: w, unwise: ^true"), "cannot be"],
  [zap("^known: {}"), 'without "about"'],
  [zap("continue: ^true"), "no usual effect"],
  [item("actions: { open: { go: Yard, continue: ^true } }"), 'both "go" and "continue"'],
  [hall("enter: { ^continue: true }"), "standard verbs"],
  [top("every: { ^with: Pen }"), "own verbs"],
  [top("every: { ^about: x }"), 'only under "actions"'],
  [top("actions: { ^take: No. }"), "Only an item"],
  [top("timers: { fuse: ^{ running: true } }"), 'needs "turns"'],
  [top("timers: { fuse: { running: true, turns: ^0 } }"), "from 1"],
  [top("timers: { fuse: { running: true, turns: 5, warn: { ^soon: Hm. } } }"), "a whole number"],
  [
    top("timers: { fuse: { running: true, turns: 5 } }\nevery: { stop: ^fsue }"),
    'Did you mean "fuse"?',
  ],
  [top("counters: { n: 1 }\ntimers: { ^N: { running: true, turns: 1 } }"), "also a counter"],
  [top("counters: { ^Score: 1 }"), '"score: 5"'],
  [top("show: { ^hint: false }"), 'Did you mean "hints"?'],
  [item("person: ^it"), "true, he, she or they"],
  [item("wearable: ^true, fixed: true"), "cannot be worn"],
  [item("wearable: true, worn: ^true"), 'a place in "inventory"'],
  [item("^wearble: true"), 'Did you mean "wearable"?'],
  [ask("worn: ^Pen"), 'Give it "wearable: true"'],
  [ask("near: ^Pan"), 'Did you mean "Pen"?'],
  [item("actions: { rub: { with: ^anny } }"), 'Did you mean "any"?'],
  [item("actions: { drop: { ^held: false } }"), "own verbs"],
  [zap("^held: false"), "own verbs"],
  [item("name: [{ if: { has: ^Pan }, say: Tin }, Box]"), 'Did you mean "Pen"?'],
  [
    file({
      items: `  ^Box: { ${D}, name: [{ if: { has: Pen }, say: Tin }, Box] }\n  Tin: { ${D}, words: can }`,
    }),
    "tell them apart",
  ],
  [hall("items: Pen, scenery: { pen: ^Inky. }"), "also has an item"],
  [hall("scenery: { sign: a, ^Sign: b }"), "same name"],
  [hall("scenery: ^[sign]"), '"name: description"'],
  [
    file({
      hall: "items: Box, exits: { to: Yard, way: up }",
      items: `  Box: { ${D}, fixed: true, leads: ^down }`,
    }),
    'Choose "up" or "Yard".',
  ],
  [file({ hall: "exits: Yard", items: `  Box: { ${D}, leads: ^Yrad }` }), 'Did you mean "Yard"?'],
  [top("replies: { ^droped: Thud. }"), 'Did you mean "dropped"?'],
  [top("").replace("2", "^two"), "from 1 to 2"],
])("error %#: %j", (marked, cause) => expectOnly("error", marked, cause));

test.each([
  [item("holds: Pen, capacity: ^0"), "more than this"],
  [item("holds: Pen, accepts: ^[]"), "could not be put back"],
  [top("timers: { ^fuse: { turns: 5 } }"), "never started"],
  [top("timers: { fuse: { running: true, turns: 5, warn: { ^5: Hm. } } }"), "never shown"],
  [top('replies: { dropped: ^"Down goes {thing}." }'), "This reply has {item}."],
  [top("verbs: { pry: ^open }"), 'which "Door" needs'],
  [top("verbs: { hang: ^put }"), 'which "Bag" needs'],
  [hall("exits: [{ to: Yard, way: [n, up] }, ^{ to: Hall, way: [e, U] }]"), "always open"],
])("warning %#: %j", (marked, cause) => expectOnly("warning", marked, cause));

test.each([
  top("verbs: { light: turn on }\nx-anything: [1, { a: b }]"),
  item("fixed: true, holds: Bag"),
  item(
    "fixed: true, holds: [], accepts: Pen",
    "every: [{ move: { Box: Desk } }, { move: { Box: here } }]",
  ),
  hall("exits: [{ to: Yard, way: n, door: Door }, { to: Hall, way: n }], items: Door"),
  file({ items: `  Hall: { ${D} }`, top: "every: { move: { Pen: Hall } }" }),
])("sound file %#: %j", (text) => expect(readWorld(text).problems).toEqual([]));

const format1 = (text) => text.replace("format: 2\n", "").replace(ITEMS, `  Pen: { ${D} }`);

test.each([
  ...["author", "ifid", "show", "actions", "timers", "every", "strict", "replies"].map((key) =>
    top(`^${key}: a`),
  ),
  ...["name", "is", "states", "key", "holds", "surface", "capacity", "accepts", "light"].map(
    (key) => item(`^${key}: a`),
  ),
  ...["back", "door", "say"].map((key) => hall(`exits: { to: Yard, ^${key}: a }`)),
  ...["is", "carrying", "dark", "running"].map((key) => hall(`dark: { ^${key}: a }`)),
  ...["make", "start", "stop", "score", "continue", "unwise"].map((key) =>
    hall(`actions: { zap: { ^${key}: a } }`),
  ),
  hall("^name: a"),
  hall("^scenery: a"),
  item("^wearable: a"),
  item("actions: { rub: [{ if: { not: { any: [{ ^near: Pen }] } } }] }"),
])("without its format line, file %# is told to add it: %j", (marked) => {
  expectOnly("error", format1(marked), 'Add the line "format: 2"');
});
