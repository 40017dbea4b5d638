// Turns what is known of a world into a report, and gives the verdict that it supports.
import { counted, withCommas } from "../../../common/text.ts";
import { allOutcomes } from "../../rules/outcomes.ts";
import { step } from "../../rules/step.ts";
import type { World } from "../../rules/world.ts";
import type { Shortage } from "../budget.ts";
import type { Investigation } from "../investigation.ts";
import { memoized } from "../model/memoized.ts";
import type { Plan } from "../plan/search.ts";
import { someOf } from "./explain.ts";
import { causeOf, findingsFrom } from "./findings.ts";
import {
  deadlinesIn,
  describeCollision,
  firstCollision,
  inWordsOrParts,
  lineBehind,
  missesDeadline,
  replay,
} from "./replay.ts";
import type { OpenMove, Report, SoftLock, Verdict } from "./report.ts";

function emptyReport(world: World): Report {
  const unwise = allOutcomes(world).flatMap(({ outcome }) =>
    // An alias makes a copy of an outcome, with the same line.
    outcome.unwise ? JSON.stringify([world.lines.of(outcome), outcome]) : [],
  );
  return {
    verdict: "unknown",
    walkthrough: null,
    shortest: false,
    softLocks: [],
    findings: [],
    openMoves: [],
    detours: 0,
    neverEntered: [],
    neverHad: [],
    shut: [],
    stoppedBy: null,
    reason: null,
    deadlines: deadlinesIn(world, []),
    unwise: new Set(unwise).size,
  };
}

export function reportOfTooLarge(world: World, shortage: Shortage): Report {
  const reason = `The ${shortage} ran out before the search began, as each item that matters can be dropped in each room.`;
  return { ...emptyReport(world), stoppedBy: shortage, reason };
}

/** Makes a function that reports what is known by then. It replays each plan only once. */
export function reporterFor(known: Investigation): (when: "so far" | "final") => Report {
  const { world, careful, untimed, reachability } = known;
  const replayWin = memoized((plan: Plan | undefined) =>
    replay(world, careful.actionsOf(plan ?? [])),
  );
  const replayWay = memoized((plan: Plan) => {
    const played = replay(world, untimed.actionsOf(plan));
    const [before, after] = played.steps.slice(-2);
    // The plan ignores deadlines. Once one runs out, the rest of it may no longer fit the game.
    if (!before || !after || missesDeadline(played)) return {};
    if (played.collision) return { collision: played.collision };
    const softLock: SoftLock = {
      path: played.lines,
      room: before.state.room,
      line: lineBehind(world, before.state, after),
      ...reachability.losses(untimed, before.state, after.state),
    };
    return { found: { softLock, cause: causeOf(untimed, softLock, before.state, after.state) } };
  });

  return (when) => {
    const win = replayWin(known.win);
    const walkthrough =
      win.steps.at(-1)?.state.ending === "won" && !win.collision ? win.lines : null;
    const ways = walkthrough ? [...known.fatal.values()].map(replayWay) : [];
    const found = ways.flatMap(({ found }) => found ?? []);
    found.sort((a, b) => a.softLock.path.length - b.softLock.path.length);
    const isSound = walkthrough !== null && known.suspects.size + known.fatal.size === 0;
    const collision =
      win.collision ??
      ways.find((way) => way.collision)?.collision ??
      (isSound ? firstCollision(untimed) : undefined);

    let verdict: Verdict = "unknown";
    if (known.isUnwinnable) verdict = "unwinnable";
    else if (found.length > 0) verdict = "soft-lock";
    else if (isSound && !collision) verdict = "sound";
    const isSettled = known.win
      ? known.suspects.size === 0
      : known.isUnwinnable || (known.hasNoCarefulWin && !known.shortage);
    const { neverEntered = [], neverHad = [], isComplete = false } = known.unreached ?? {};
    const shortage = (when === "final" && !isSettled && known.shortage) || "budget";
    const stoppedBy = isSettled && isComplete ? null : shortage;
    const isOpen =
      verdict === "unknown" && walkthrough && !collision && !known.proof && known.fatal.size === 0;
    return {
      ...emptyReport(world),
      verdict,
      walkthrough,
      shortest: walkthrough !== null && known.isShortest,
      softLocks: found.map(({ softLock }) => softLock),
      findings: findingsFrom(found.map(({ cause }) => cause)),
      openMoves: isOpen ? openMovesIn(known) : [],
      detours: known.detours,
      neverEntered,
      neverHad,
      shut: known.obstacles,
      stoppedBy,
      reason:
        verdict !== "unknown"
          ? null
          : collision
            ? describeCollision(collision)
            : whyUnknown(known, shortage),
      deadlines: deadlinesIn(world, win.steps),
    };
  };
}

function openMovesIn({ world, untimed, suspects, counterexamples }: Investigation): OpenMove[] {
  const { encoding, labels } = untimed.translation;
  return [...counterexamples].flatMap(([actionClass, values]) => {
    const action = labels[actionClass]?.action;
    if (!action || !suspects.has(actionClass)) return [];
    const state = encoding.decode(values);
    const line = lineBehind(world, state, step(world, state, action));
    return { command: inWordsOrParts(world, state, action), room: state.room, line };
  });
}

function whyUnknown(known: Investigation, shortage: Shortage): string {
  const { win, proof, fatal, suspects, counterexamples, detours } = known;
  if (!win && known.isMarked)
    return "No win was found that beats every deadline and keeps clear of each unwise outcome.";
  if (!win && proof)
    return `It is proved that a win exists, but the ${shortage} ran out before one was found.`;
  if (!win)
    return `The ${shortage} ran out before a win was found or ruled out. If you know one, "parlour world check --walkthrough" takes it.`;
  if (fatal.size > 0)
    return "It is proved that a soft-lock exists, but the way found to it misses a deadline.";
  if (proof)
    return `It is proved that a soft-lock exists, but the ${shortage} ran out before a way to it was found.`;

  const untried = [...suspects.keys()].filter((each) => !counterexamples.has(each)).length;
  const moves = counted(suspects.size, "move");
  return [
    `${moves} ${suspects.size === 1 ? "is" : "are"} not proved harmless`,
    untried > 0
      ? `, and the ${shortage} ran out before ${withCommas(untried)} of them had been tried.`
      : ".",
    ` ${counted(detours, "random detour")} found no soft-lock, and there are too many states to try them all.`,
    ...whatHindersUndoing(known),
  ].join("");
}

function whatHindersUndoing({ world, untimed, counterexamples }: Investigation): string[] {
  const timers = untimed.task.timers.map(({ name }) => name);
  const isOverloaded = [...counterexamples.values()].some((values) =>
    untimed.translation.encoding.isOverloaded(values),
  );
  return [
    timers.length > 0 &&
      ` A move can't be undone exactly while time is counted by ${someOf(timers)}. If a good player never lets a timer run out, mark it "deadline: true".`,
    isOverloaded &&
      ` An outcome can put an item into full hands, and a drop then can't be undone. Move the item "here" instead, or add "if: { not: { carrying: ${world.carry} } }".`,
  ].filter((each) => each !== false);
}
