// The checker and the hints against brute force. PARLOUR_WORLDS=20000 makes a long run of it.
import { expect, test } from "vitest";
import { bruteForce } from "../../../test/support/brute-force.ts";
import { randomWorld } from "../../../test/support/random-world.ts";
import { firstThatApplies } from "../outcomes.ts";
import { step } from "../rules.ts";
import { Session } from "../session.ts";
import { Budget } from "./budget.ts";
import { checkWorld } from "./check.ts";
import { searchPositions } from "./findings.ts";
import { Guide } from "./guide.ts";
import { Rulebook } from "./rulebook.ts";
import { sureMove } from "./sure-move.ts";
import { statesAlong } from "./walkthrough.ts";

const WORLDS = Number(process.env.PARLOUR_WORLDS ?? 400);
const FIRST_SEED = Number(process.env.PARLOUR_FIRST_WORLD ?? 0);
const MOST_STATES = 5000;

const unlimited = () => new Budget(Infinity);

function typed(world, lines) {
  const session = new Session(world);
  for (const line of lines) session.send(line);
  expect(session.state.count).toBe(lines.length);
  return session.history;
}

/** Commands that differ only in wording are the same mistake. */
function mistake(world, { before, action, after }) {
  if (action.kind === "go") return `${before.room} to ${after.room}`;
  const { interrupt } = world.map.room(before.room);
  if (firstThatApplies(world, before, interrupt)) return `dawdle in ${before.room}`;
  return `${action.verb ?? action.kind} ${action.item ?? before.room}`;
}

function expectSameReport(world, truth) {
  const report = checkWorld(world);
  const never = (names, holds) =>
    names.filter((name) => !truth.states.some((state) => holds(state, name)));
  const rooms = world.map.rooms.map(({ name }) => name);
  const portable = [...world.items.values()].flatMap(({ name, fixed }) => (fixed ? [] : name));
  expect({ ...report, length: report.walkthrough?.length }).toMatchObject({
    verdict: truth.verdict,
    length: truth.shortest,
    shortest: truth.verdict !== "unwinnable",
    neverEntered: never(rooms, (state, room) => state.room === room),
    neverHad: never(portable, (state, item) => state.inventory.has(item)),
    stoppedBy: null,
  });
  if (report.walkthrough) expect(typed(world, report.walkthrough).state.ending).toBe("won");

  const found = report.softLocks.map(({ path }) => {
    const { states, actions } = typed(world, path);
    const [before, after] = states.slice(-2);
    expect([truth.canWin(before), truth.canWin(after), after.ending]).toEqual([true, false, null]);
    return mistake(world, { before, action: actions.at(-1), after });
  });
  expect(new Set(found)).toEqual(new Set(truth.fatalMoves.map((move) => mistake(world, move))));
}

/** A report takes the best of several searches, so here each must stand alone. */
function expectEachSearchRight(book, truth) {
  const [quick, full] = [sureMove, undefined].map((shortcut) =>
    searchPositions(book, unlimited(), Infinity, shortcut),
  );
  for (const { isSound, isLost, win } of [quick, full]) {
    expect([isSound, isLost]).toEqual([truth.verdict === "sound", truth.verdict === "unwinnable"]);
    expect(win && statesAlong(book.world, win).at(-1).ending).toBe(isLost ? undefined : "won");
  }
  expect(quick.softLocks.length).toBe(full.softLocks.length);
}

/** Each hint comes from a new guide, as it would after a restart. */
function expectHintsWin(book, truth, start, near) {
  const met = new Set();
  expect(new Guide(book, unlimited(), near).canWin(start)).toBe(truth.canWin(start));
  for (let state = start; !state.ending; ) {
    const errand = new Guide(book, unlimited(), near).nextErrand(state);
    expect(errand !== undefined).toBe(truth.canWin(start));
    if (!errand) return;
    expect(met.has(truth.keyOf(state)), "the hints go round in a loop").toBe(false);
    met.add(truth.keyOf(state));
    state = step(book.world, state, errand.actions[0]).state;
    expect(truth.canWin(state)).toBe(true);
  }
}

test(`${WORLDS} random worlds get the findings of brute force`, { timeout: 0 }, () => {
  const verdicts = { sound: 0, "soft-lock": 0, unwinnable: 0 };
  for (let seed = FIRST_SEED, done = 0; done < WORLDS; seed++) {
    const world = randomWorld(seed);
    const truth = bruteForce(world, MOST_STATES);
    if (!truth) continue;
    try {
      const book = new Rulebook(world, unlimited());
      expectSameReport(world, truth);
      expectEachSearchRight(book, truth);
      const midway = truth.states[seed % truth.states.length];
      for (const near of [0, 3]) expectHintsWin(book, truth, midway, near);
      expectHintsWin(book, truth, truth.states[0]);

      const hurried = checkWorld(world, { budget: 1 + ((seed * 37) % 1500) });
      expect([truth.verdict, "unknown"]).toContain(hurried.verdict);
    } catch (error) {
      error.message = `World ${seed}: ${error.message}`;
      throw error;
    }
    verdicts[truth.verdict]++;
    done++;
  }
  if (process.env.PARLOUR_WORLDS) console.log(verdicts);
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(WORLDS / 10);
});
