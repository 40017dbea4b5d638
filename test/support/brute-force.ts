// Judges the checker against every state of a small world, found by trying every action on the
// real rules. `bruteForce` shares no code with the checker.
import assert from "node:assert/strict";
import { Analysis } from "../../src/adventure/checker/analysis.ts";
import { Budget } from "../../src/adventure/checker/budget.ts";
import { checkWorld, STAGES } from "../../src/adventure/checker/check.ts";
import { HintPlanner } from "../../src/adventure/checker/hint-planner.ts";
import { holds as isTrue } from "../../src/adventure/checker/model/formula.ts";
import { WIN } from "../../src/adventure/checker/model/model.ts";
import { Task } from "../../src/adventure/checker/model/task.ts";
import { HarmlessMoves } from "../../src/adventure/checker/prove/harmless.ts";
import { translate } from "../../src/adventure/checker/translate/translate.ts";
import { Game } from "../../src/adventure/play/game.ts";
import { holds } from "../../src/adventure/rules/conditions.ts";
import { allOutcomes, firstThatApplies } from "../../src/adventure/rules/outcomes.ts";
import { placeOf } from "../../src/adventure/rules/places.ts";
import { isInReach } from "../../src/adventure/rules/scope.ts";
import { startState, stateOf } from "../../src/adventure/rules/state.ts";
import { itemThatAnswers, step } from "../../src/adventure/rules/step.ts";

/** It fails in every room, and not even an `interrupt` meets it. */
const IDLE = { kind: "go", to: "no such way" };

/** Makes a function that lists every action in a state, those that fail included. */
function everyAction(world) {
  const { map, items, standardVerbs } = world;
  const owners = [world, ...map.rooms, ...items.values()];
  const outcomesOf = (verb) => owners.flatMap(({ actions }) => actions.get(verb) ?? []);
  const verbsOf = (some, verbs, owner) =>
    [...new Set([...some.flatMap(({ actions }) => [...actions.keys()]), ...verbs])]
      .filter((verb) => !["take", "drop", "examine"].includes(verb))
      .flatMap((verb) => {
        const topics = new Set(outcomesOf(verb).flatMap(({ about }) => about ?? []));
        const takesTwo = owner && (outcomesOf(verb).length > 0 || /put|lock/.test(verb));
        const wordings = [
          {},
          ...[...(takesTwo ? items.keys() : [])].map((second) => ({ with: second })),
          ...[...topics].map((about) => ({ about })),
        ];
        return wordings.map((wording) => ({ kind: "verb", verb, ...owner, ...wording }));
      });
  const onItems = [...items.values()].map((item) => {
    const verbs = [...standardVerbs].filter(
      (verb) =>
        verb === "put" || (/wear|take off/.test(verb) ? item.wearable : item.states.length > 0),
    );
    const handling = ["take", "drop", "examine"].map((kind) => ({ kind, item: item.name }));
    return [item.name, [...handling, ...verbsOf([item], verbs, { item: item.name })]];
  });
  const alone = [
    IDLE,
    { kind: "look" },
    ...verbsOf(owners, standardVerbs.has("wait") ? ["wait"] : []),
  ];
  return (state) => [
    ...map
      .room(state.room)
      .exits.flatMap(({ to, way, ways = [] }) => [to, way, ...ways].filter(Boolean))
      .map((to) => ({ kind: "go", to })),
    ...alone,
    // The rules refuse alike all that is tried on an item out of reach, so one attempt will do.
    ...onItems
      .flatMap(([item, actions]) => (isInReach(world, state, item) ? actions : actions[0]))
      // The parser lets the player name only what is within reach.
      .filter((action) => !action.with || isInReach(world, state, action.with)),
  ];
}

/** Every state and move. A move that `isCareless` counts as a loss. */
function explore(world, most, isCareless = () => false) {
  const onces = [];
  const numbered = (outcome) =>
    onces.includes(outcome) ? onces.indexOf(outcome) : onces.push(outcome) - 1;
  const placeName = ({ kind, room, container }) => room ?? `${kind} ${container}`;
  const keyOf = (state) =>
    [
      state.room,
      state.ending,
      [...world.items.keys()].map((item) => [
        placeName(placeOf(world, state, item)),
        stateOf(world, state, item),
      ]),
      [...state.worn].sort(),
      [...state.flags].sort(),
      [...world.counters.keys()].map((counter) => state.counters.get(counter) ?? 0),
      [...world.timers.keys()].map((timer) => state.timers.get(timer) ?? 0),
      [...state.spent].map(numbered).sort(),
    ].join("|");

  const actions = everyAction(world);
  const start = startState(world);
  const nodeOf = (state) => ({ state, sources: [], moves: [], canWin: false });
  const nodes = new Map([[keyOf(start), nodeOf(start)]]);
  // A rule may undo in the same turn what an action did, so these are not all seen in states.
  const [entered, had] = [new Set([start.room]), new Set(world.inventory.map(({ name }) => name))];
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    for (const item of node.state.ending ? [] : world.items.keys()) {
      if (holds(world, node.state, { kind: "has", item })) had.add(item);
    }
    for (const action of node.state.ending ? [] : actions(node.state)) {
      const { state, events } = step(world, node.state, action);
      if (events.some(isCareless)) continue;
      const isSame = Object.keys(state).every(
        (part) => part === "count" || state[part] === node.state[part],
      );
      let next = node;
      if (!isSame) {
        const key = keyOf(state);
        if (!nodes.has(key)) nodes.set(key, nodeOf(state));
        next = nodes.get(key);
        next.sources.push(node);
      }
      const isNewLoop = isSame && !node.moves.some((move) => move.next === node);
      if (!isSame || isNewLoop || action === IDLE) node.moves.push({ action, next });
      const isTakeOutcome = (outcome) =>
        action.kind === "take" &&
        world.items.get(action.item).actions.get("take")?.includes(outcome);
      for (const event of events) {
        if (event.kind === "arrived") entered.add(event.state.room);
        if (event.outcome?.win !== undefined && isTakeOutcome(event.outcome)) had.add(action.item);
        if (event.kind === "taken") had.add(event.item.name);
        for (const { item, to } of event.outcome?.move ?? []) if (to === "inventory") had.add(item);
      }
    }
  }

  const all = [...nodes.values()];
  const wins = all.filter(({ state }) => state.ending === "won");
  const winnable = new Set(wins);
  for (const node of winnable) {
    node.canWin = true;
    for (const source of node.sources) winnable.add(source);
  }
  const isFatal = ({ next }) => !next.canWin && !next.state.ending;
  return {
    nodes: all,
    entered,
    had,
    keyOf,
    shortest: wins[0]?.state.count,
    canWin: (state) => nodes.get(keyOf(state)).canWin,
    fatalMoves: [...winnable].flatMap(({ state, moves }) => {
      const isTooLate = moves.some((move) => move.action === IDLE && isFatal(move));
      return moves
        .filter(isFatal)
        .map(({ action, next }) => ({ before: state, action, after: next.state, isTooLate }));
    }),
  };
}

/** Undefined if the world has more than `most` states. */
export function bruteForce(world, most = Infinity) {
  const real = explore(world, most);
  if (!real) return undefined;
  const isUnwise = ({ kind, outcome }) => kind === "fired" && outcome.unwise;
  const isLate = ({ kind, timer }) => kind === "ran-out" && timer.deadline;
  const never = { kind: "any", conditions: [] };
  const timers = [...world.timers].map(([name, timer]) => [
    name,
    timer.deadline ? { ...timer, while: never } : timer,
  ]);
  const frozen = { ...world, timers: new Map(timers) };
  const hasDeadline = timers.some(([, { deadline }]) => deadline);
  const careful =
    hasDeadline || allOutcomes(world).some(({ outcome }) => outcome.unwise)
      ? explore(world, most, (event) => isUnwise(event) || isLate(event))
      : real;
  const unhurried = hasDeadline ? explore(frozen, most, isUnwise) : careful;
  if (!unhurried) return undefined;

  let verdict = unhurried.fatalMoves.length > 0 ? "soft-lock" : "sound";
  if (careful.shortest === undefined)
    verdict = real.shortest === undefined ? "unwinnable" : "unknown";
  const states = real.nodes.map(({ state }) => state);
  return { world, frozen, hasDeadline, real, careful, unhurried, verdict, states };
}

const unlimited = () => new Budget(Infinity);

function typed(world, lines) {
  const game = new Game(world);
  for (const line of lines) game.send(line);
  assert.equal(game.count, lines.length);
  return game.history;
}

/** Commands that differ only in wording are the same mistake. */
function mistake(world, { before, action, after }) {
  if (action.kind === "go") return `${before.room} to ${!world.strict ? "anywhere" : after.room}`;
  const { interrupt } = world.map.room(before.room);
  if (firstThatApplies(world, before, interrupt)) return `dawdle in ${before.room}`;
  // A verb that is typed alone may go to an item.
  const item =
    action.item ?? (action.verb ? itemThatAnswers(world, before, action)?.name : undefined);
  const isAmbiguous = !world.strict && action.verb && !world.standardVerbs.has(action.verb);
  return isAmbiguous ? action.verb : `${action.verb ?? action.kind} ${item ?? before.room}`;
}

/** All that the report says must be so. Unless its budget ran out, it must leave nothing out. */
export function assertReportRight(truth, budget, stages = STAGES) {
  const { world, real, careful, unhurried } = truth;
  const report = checkWorld(world, { budget }, undefined, stages);
  const { verdict, walkthrough, shortest, stoppedBy } = report;
  // The rules allow a move that no command can name, so the checker rightly says no more.
  if (/^Names collide/.test(report.reason)) return { ...report, verdict: "untypable" };
  if (!budget) assert.deepEqual([stoppedBy, shortest], [null, careful.shortest !== undefined]);
  const isTooFar = truth.verdict === "soft-lock" && /misses a deadline/.test(report.reason);
  if ((!stoppedBy && !isTooFar) || verdict !== "unknown") assert.equal(verdict, truth.verdict);
  assert.equal(report.reason !== null, verdict === "unknown");
  if (walkthrough) assert.equal(typed(world, walkthrough).state.ending, "won");
  if (shortest) assert.equal(walkthrough.length, careful.shortest);

  const assertListed = (listed, all, needed = all) => {
    assert.deepEqual(
      listed.filter((each) => !all.includes(each)),
      [],
    );
    if (!stoppedBy)
      assert.deepEqual(
        needed.filter((each) => !listed.includes(each)),
        [],
      );
  };
  const never = (things, seen) => things.flatMap(({ name }) => (seen.has(name) ? [] : name));
  const portable = [...world.items.values()].filter(({ fixed }) => !fixed);
  assertListed(report.neverEntered, never(world.map.rooms, real.entered));
  assertListed(report.neverHad, never(portable, real.had));

  const found = report.softLocks.map(({ path }) => {
    assert.equal(typed(world, path).state.ending, null);
    const history = typed(truth.frozen, path);
    const [before, after] = [history.states.at(-2), history.state];
    assert.ok(unhurried.canWin(before) && !unhurried.canWin(after), `${path} is fatal`);
    return mistake(world, { before, action: history.actions.at(-1), after });
  });
  const mistakes = (moves) => [...new Set(moves.map((move) => mistake(world, move)))];
  const needed =
    truth.hasDeadline || truth.verdict === "unknown"
      ? []
      : unhurried.fatalMoves.filter((move) => !move.isTooLate);
  assertListed(found, mistakes(unhurried.fatalMoves), mistakes(needed));
  const grouped = report.findings.flatMap(({ softLocks }) => softLocks);
  assert.deepEqual(
    grouped.toSorted((a, b) => a - b),
    [...report.softLocks.keys()],
  );
  return report;
}

/** In every state, the model's actions must lead to just the states that the game's do. */
export function assertSameSuccessors({ world, real }) {
  const { model, encoding } = translate(world, {}, unlimited());
  const task = new Task(model, unlimited());
  for (const { state, moves } of real.nodes.filter((node) => !node.state.ending)) {
    const before = encoding.encode(state);
    for (const { index, tallies } of model.variables.filter((each) => each.tallies))
      assert.equal(before[index], tallies.filter((each) => isTrue(each, before)).length);
    const inGame = moves.map(({ next }) => next.state.ending ?? `${encoding.encode(next.state)}`);
    const inModel = task.applicable(before).map((operator) => {
      const turn = task.apply(before, operator);
      return turn.stops ? (turn.events.includes(WIN) ? "won" : "lost") : `${turn.state}`;
    });
    assert.deepEqual(new Set(inModel), new Set(inGame), real.keyOf(state));
  }
}

/** The reduced state space must know of every reachable state whether it can be won. */
export function assertProofRight({ world, real }) {
  const analysis = new Analysis(translate(world, {}, unlimited()), [WIN], unlimited());
  const space = analysis.stateSpace(analysis.task.start, unlimited());
  const { encoding } = analysis.translation;
  for (const { state, canWin } of real.nodes.filter((node) => !node.state.ending)) {
    assert.equal(space.canWin(encoding.encode(state)), canWin, real.keyOf(state));
  }
}

/**
 * No move that is called harmless may be fatal in any state, and no state that is called lost may be
 * winnable. This gives how many classes of moves were called harmless.
 */
export function assertHarmlessRight({ world, real, unhurried }) {
  const cases = [[{}, real]];
  if (unhurried !== real) cases.push([{ deadlines: "frozen", isWise: true }, unhurried]);
  let count = 0;
  for (const [assumed, { nodes, keyOf }] of cases) {
    const analysis = new Analysis(translate(world, assumed, unlimited()), [WIN], unlimited());
    const { task, translation } = analysis;
    const proof = new HarmlessMoves(
      analysis.system(task.start, "least tested first", unlimited()),
      task.position,
    );
    const classes = new Set(task.operators.map((operator) => analysis.actionClassOf(operator)));
    const harmless = [...classes].filter(
      (each) => !proof.counterexample(each, Infinity, unlimited()),
    );
    count += harmless.length;
    const valuesOf = (values) => `${task.fluents.map(({ index }) => values[index])}`;
    const playing = nodes.filter(({ state }) => !state.ending);
    const encoded = playing.map((node) => ({
      ...node,
      values: translation.encoding.encode(node.state),
    }));
    const winnable = new Set(
      encoded.flatMap(({ canWin, values }) => (canWin ? valuesOf(values) : [])),
    );
    for (const { state, values } of encoded.filter(({ canWin }) => canWin)) {
      assert.ok(
        analysis.mayReachGoal(values, unlimited()),
        `the relaxation gives up ${keyOf(state)}`,
      );
      for (const operator of task.applicable(values)) {
        if (!harmless.includes(analysis.actionClassOf(operator))) continue;
        const turn = task.apply(values, operator);
        const { action } = translation.labels[operator.label];
        assert.ok(
          turn.stops || winnable.has(valuesOf(turn.state)),
          `${JSON.stringify(action)} is fatal in ${keyOf(state)}`,
        );
      }
    }
  }
  return count;
}

/** The coarse system may win where the game can't, but never the other way round. */
function assertCoarseRight({ world, real: { nodes } }, seed) {
  const { state, canWin } = nodes[seed % nodes.length];
  if (state.ending) return;
  const analysis = new Analysis(translate(world, {}, unlimited()), [WIN], unlimited());
  assert.equal(analysis.isLost(analysis.translation.encoding.encode(state), unlimited()), !canWin);
}

const WITHOUT_DIAGRAMS = STAGES.filter(([name]) => name !== "Proving by diagrams");

/** The report that the planner, the detours and the move-by-move proof give by themselves. */
export const reportWithoutDiagrams = (truth) => assertReportRight(truth, 100_000, WITHOUT_DIAGRAMS);

/** Each hint comes from a new guide, as it would after a restart. */
export function assertHintsWin({ world, real: { canWin, keyOf } }, start) {
  const met = new Set();
  for (let state = start; !state.ending; ) {
    const advice = new HintPlanner(world).advise([state]);
    assert.equal(advice.kind, canWin(start) ? "plan" : "unwinnable");
    if (advice.kind !== "plan") return;
    assert.ok(!met.has(keyOf(state)), "the hints go round in a loop");
    met.add(keyOf(state));
    state = step(world, state, advice.actions[0]).state;
    assert.ok(canWin(state), "a hint is fatal");
  }
}

/** `seed` picks a state to ask for hints in, and a budget that is likely to run out. */
export function assertAgreement(truth, seed) {
  assertSameSuccessors(truth);
  assertProofRight(truth);
  assertCoarseRight(truth, seed);
  const harmless = assertHarmlessRight(truth);
  assertReportRight(truth);
  const alone = reportWithoutDiagrams(truth).verdict;
  assertReportRight(truth, 1 + ((seed * 37) % 6000));
  assertHintsWin(truth, truth.states[0]);
  assertHintsWin(truth, truth.states[seed % truth.states.length]);
  return { harmless, alone };
}

/**
 * Judges the checker on `count` random worlds, and skips those with more than `most` states. It
 * counts each true verdict, with the one that is given without the diagrams.
 */
export function compareRandomWorlds(makeWorld, { count, most, first = 0 }) {
  const counts = { skipped: 0, "harmless moves": 0 };
  for (let seed = first; seed < first + count + counts.skipped; seed++) {
    const truth = bruteForce(makeWorld(seed), most);
    if (!truth) {
      counts.skipped++;
      continue;
    }
    try {
      const { harmless, alone } = assertAgreement(truth, seed);
      const verdicts = `${truth.verdict}, ${alone} without diagrams`;
      counts[verdicts] = (counts[verdicts] ?? 0) + 1;
      counts["harmless moves"] += harmless;
    } catch (cause) {
      throw new Error(`They disagree on world ${seed}.`, { cause });
    }
  }
  return counts;
}
