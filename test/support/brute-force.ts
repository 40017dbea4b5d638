// Judges the checker against every state of a small world, found by trying every action on the
// real rules. `bruteForce` shares no code with the checker.
import assert from "node:assert/strict";
import { Budget } from "../../src/adventure/checker/budget.ts";
import { checkWorld } from "../../src/adventure/checker/check.ts";
import { searchPositions } from "../../src/adventure/checker/findings.ts";
import { Guide } from "../../src/adventure/checker/guide.ts";
import { placeOf } from "../../src/adventure/checker/places.ts";
import { Rulebook } from "../../src/adventure/checker/rulebook.ts";
import { sureMove } from "../../src/adventure/checker/sure-move.ts";
import { statesAlong } from "../../src/adventure/checker/walkthrough.ts";
import { Session } from "../../src/adventure/play/session.ts";
import { firstThatApplies } from "../../src/adventure/rules/outcomes.ts";
import { startState } from "../../src/adventure/rules/state.ts";
import { step } from "../../src/adventure/rules/step.ts";

function everyAction({ map, items }) {
  const names = [...items.keys()];
  const wordings = (outcomes, seconds) => [
    {},
    ...seconds.map((second) => ({ with: second })),
    ...[...new Set(outcomes.flatMap(({ about }) => about ?? []))].map((about) => ({ about })),
  ];
  const verbsOf = ({ actions }, seconds, owner) =>
    [...actions]
      .filter(([verb]) => !["take", "drop", "examine"].includes(verb))
      .flatMap(([verb, outcomes]) =>
        wordings(outcomes, seconds).map((wording) => ({
          kind: "verb",
          verb,
          ...owner,
          ...wording,
        })),
      );
  const anywhere = [
    { kind: "look" },
    ...names.flatMap((item) => ["take", "drop", "examine"].map((kind) => ({ kind, item }))),
    ...[...items.values()].flatMap((item) => verbsOf(item, names, { item: item.name })),
  ];
  const exitsOf = ({ exits }) =>
    exits.flatMap(({ to, way }) => [to, way].filter(Boolean)).map((to) => ({ kind: "go", to }));
  return new Map(
    map.rooms.map((room) => [room.name, [...exitsOf(room), ...verbsOf(room, [], {}), ...anywhere]]),
  );
}

/** Undefined if the world has more than `most` states. */
export function bruteForce(world, most = Infinity) {
  const onces = [];
  const numbered = (outcome) =>
    onces.includes(outcome) ? onces.indexOf(outcome) : onces.push(outcome) - 1;
  const keyOf = (state) =>
    [
      state.room,
      state.ending,
      [...world.items.keys()].map((item) => placeOf(world, state, item)),
      [...state.flags].sort(),
      [...world.counters.keys()].map((counter) => state.counters.get(counter) ?? 0),
      [...state.spent].map(numbered).sort(),
    ].join("|");

  const actions = everyAction(world);
  const start = startState(world);
  const nodes = new Map([[keyOf(start), { state: start, sources: [], canWin: false }]]);
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    for (const action of node.state.ending ? [] : actions.get(node.state.room)) {
      const { state, events } = step(world, node.state, action);
      if (["refused", "no-effect"].includes(events[0]?.kind)) continue;
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, sources: [], canWin: false });
      nodes.get(key).sources.push({ node, action });
    }
  }

  const all = [...nodes.values()];
  const wins = all.filter(({ state }) => state.ending === "won");
  const winnable = new Set(wins);
  for (const node of winnable) {
    node.canWin = true;
    for (const source of node.sources) winnable.add(source.node);
  }
  const stuck = all.filter(({ state, canWin }) => !canWin && !state.ending);
  return {
    world,
    states: all.map(({ state }) => state),
    verdict: wins.length === 0 ? "unwinnable" : stuck.length > 0 ? "soft-lock" : "sound",
    shortest: wins[0]?.state.count,
    canWin: (state) => nodes.get(keyOf(state)).canWin,
    keyOf,
    fatalMoves: stuck.flatMap(({ state, sources }) =>
      sources
        .filter(({ node }) => node.canWin)
        .map(({ node, action }) => ({ before: node.state, action, after: state })),
    ),
  };
}

const unlimited = () => new Budget(Infinity);

function typed(world, lines) {
  const session = new Session(world);
  for (const line of lines) session.send(line);
  assert.equal(session.state.count, lines.length);
  return session.history;
}

/** Commands that differ only in wording are the same mistake. */
function mistake(world, { before, action, after }) {
  if (action.kind === "go") return `${before.room} to ${after.room}`;
  const { interrupt } = world.map.room(before.room);
  if (firstThatApplies(world, before, interrupt)) return `dawdle in ${before.room}`;
  return `${action.verb ?? action.kind} ${action.item ?? before.room}`;
}

/** All that the report says must be so. Unless its budget ran out, it must leave nothing out. */
export function assertReportRight(truth, budget) {
  const { world, states } = truth;
  const report = checkWorld(world, { budget });
  const { verdict, walkthrough, shortest, stoppedBy } = report;
  if (!budget) assert.deepEqual([stoppedBy, shortest], [null, truth.verdict !== "unwinnable"]);
  if (!stoppedBy || verdict !== "unknown") assert.equal(verdict, truth.verdict);
  if (walkthrough) assert.equal(typed(world, walkthrough).state.ending, "won");
  if (shortest) assert.equal(walkthrough.length, truth.shortest);

  const assertListed = (listed, all) => {
    const expected = stoppedBy ? all.filter((each) => listed.includes(each)) : all;
    assert.deepEqual(new Set(listed), new Set(expected));
  };
  const never = (things, holds) =>
    things.flatMap(({ name }) => (states.some((state) => holds(state, name)) ? [] : name));
  const portable = [...world.items.values()].filter(({ fixed }) => !fixed);
  const neverEntered = never(world.map.rooms, (state, room) => state.room === room);
  const neverHad = never(portable, (state, item) => state.inventory.has(item));
  assertListed(report.neverEntered, neverEntered);
  assertListed(report.neverHad, neverHad);

  const found = report.softLocks.map(({ path }) => {
    const history = typed(world, path);
    const [before, after] = [history.states.at(-2), history.state];
    assert.ok(truth.canWin(before) && !truth.canWin(after) && !after.ending, `${path} is fatal`);
    return mistake(world, { before, action: history.actions.at(-1), after });
  });
  const mistakes = truth.fatalMoves.map((move) => mistake(world, move));
  assertListed(found, mistakes);
}

/** A report takes the best of several searches, so here each must stand alone. */
export function assertEachSearchRight({ world, verdict }) {
  const book = new Rulebook(world, unlimited());
  const [quick, full] = [sureMove, undefined].map((shortcut) =>
    searchPositions(book, unlimited(), Infinity, shortcut),
  );
  assert.equal(quick.softLocks.length, full.softLocks.length);
  for (const { isSound, isLost, win } of [quick, full]) {
    assert.deepEqual([isSound, isLost], [verdict === "sound", verdict === "unwinnable"]);
    assert.equal(win && statesAlong(world, win).at(-1).ending, isLost ? undefined : "won");
  }
}

/** Each hint comes from a new guide, as it would after a restart. */
export function assertHintsWin({ world, canWin, keyOf }, start, near) {
  const book = new Rulebook(world, unlimited());
  const met = new Set();
  assert.equal(new Guide(book, unlimited(), near).canWin(start), canWin(start));
  for (let state = start; !state.ending; ) {
    const errand = new Guide(book, unlimited(), near).nextErrand(state);
    assert.equal(errand !== undefined, canWin(start));
    if (!errand) return;
    assert.ok(!met.has(keyOf(state)), "the hints go round in a loop");
    met.add(keyOf(state));
    state = step(world, state, errand.actions[0]).state;
    assert.ok(canWin(state), "a hint is fatal");
  }
}

/** `seed` picks a state to ask for hints in, and a budget that is likely to run out. */
export function assertAgreement(truth, seed) {
  assertReportRight(truth);
  assertReportRight(truth, 1 + ((seed * 37) % 1500));
  assertEachSearchRight(truth);
  assertHintsWin(truth, truth.states[0]);
  for (const near of [0, 3]) assertHintsWin(truth, truth.states[seed % truth.states.length], near);
}
