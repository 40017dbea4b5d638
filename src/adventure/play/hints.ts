// The checker's advice in words: a nudge toward the first real thing to do, and the next command.
// A nudge names only the rooms and things that the player has met, and never a secret word.
import { counted } from "../../common/text.ts";
import { type Advice, HintPlanner } from "../checker/hint-planner.ts";
import type { Item } from "../item.ts";
import { itemsNeeded } from "../parser/objects.ts";
import { commandFor } from "../parser/phrase.ts";
import { isPerson } from "../parser/pronouns.ts";
import { Scope } from "../parser/scope.ts";
import { knownRooms } from "../parser/travel.ts";
import { isSpeech } from "../parser/verbs.ts";
import { type Action, firedIn, type VerbAction } from "../rules/action.ts";
import { the, theItem } from "../rules/names.ts";
import { placeOf } from "../rules/places.ts";
import { itemNamed, loadOf, type State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { listedExits, noticedItems } from "../rules/surroundings.ts";
import { isWearing } from "../rules/verbs.ts";
import { foldWay, isDirection } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import type { Adviser, Hint } from "./game.ts";
import type { History } from "./history.ts";
import { capitalised } from "./wording.ts";

/** Keep one for a whole game: it remembers its plan, so that its hints can't go in circles. */
export function adviserFor(world: World): Adviser {
  let planner: HintPlanner | undefined;
  return (history) => {
    planner ??= new HintPlanner(world);
    return hintFrom(history, planner.advise(history.states));
  };
}

function hintFrom(history: History, advice: Advice): Hint {
  const { kind } = advice;
  switch (kind) {
    case "won":
      return { kind, text: "You have won. There is nothing left to do." };
    case "unwinnable":
      return { kind, text: "This world can't be won, even from the start." };
    case "unknown": {
      const { undos } = advice;
      const wayBack = undos
        ? ` ${counted(undos, "undo")} will take you back to where one is known.`
        : "";
      return {
        kind,
        text: `There are too many possibilities here to find a sure way on.${wayBack}`,
        undos,
      };
    }
    case "lost": {
      const { undos } = advice;
      const wayBack = undos
        ? `${counted(undos, "undo")} will take you back to safety.`
        : "Undo, and ask again.";
      return { kind, text: `This game can no longer be won. ${wayBack}`, undos };
    }
    case "plan": {
      const { world, state } = history;
      const command = commandFor(world, state, advice.actions[0] as Action, true);
      return { kind, text: nudge(history, advice.actions), command };
    }
  }
}

const firedBy = (world: World, state: State, action: Action) => firedIn(step(world, state, action));

/** The start of a plan: a walk, and then what it is for. */
interface Subgoal {
  /** The rooms walked into, in order. */
  readonly path: readonly string[];
  /** The state at the end of the walk. */
  readonly state: State;
  /** Missing if arriving is the point of the walk. */
  readonly action: Action | undefined;
}

function firstSubgoal({ world, state: start }: History, plan: readonly Action[]): Subgoal {
  const path: string[] = [];
  let state = start;
  for (const action of plan) {
    if (action.kind !== "go") return { path, state, action };
    const next = step(world, state, action).state;
    // A walk that turns back has already done what it was for.
    if (next.room === start.room || path.includes(next.room)) break;
    path.push(next.room);
    state = next;
  }
  return { path, state, action: undefined };
}

/** `the Library`, but `Church Lane`, `Room 7` and `"Inside the Hut"`. */
function roomInWords(world: World, room: string): string {
  const { displayName } = world.map.room(room);
  if (/^(in|inside|outside|at|on|under|below|above|behind) /i.test(displayName))
    return `"${displayName}"`;
  return /^number |( lane| street| hill|\d)$/i.test(displayName)
    ? displayName
    : the({ name: displayName });
}

function nudge(history: History, plan: readonly Action[]): string {
  const { world, state } = history;
  const subgoal = firstSubgoal(history, plan);
  const goal = subgoal.path.at(-1);
  if (goal === undefined && subgoal.action)
    return whatToDo(history, subgoal, subgoal.action, "here");

  // A name that several rooms share, as in a maze, would point nowhere.
  const known = knownRooms(new Scope(world, state, history));
  const isNameable = (room: string) => {
    const shown = world.map.room(room).displayName;
    const namesakes = known.filter(({ displayName }) => displayName === shown);
    return namesakes.length === 1 && namesakes[0]?.name === room;
  };
  const landmark = subgoal.path.findLast(isNameable);
  if (landmark === undefined) {
    const way = listedExits(world, state).find(({ to }) => to === subgoal.path[0])?.way;
    if (!way) return "It is time to move on from here.";
    return `See what lies ${isDirection(way) ? wayInWords(way) : `by way of "${way}"`}.`;
  }
  const place = roomInWords(world, landmark);
  if (landmark !== goal) return `There is more to explore beyond ${place}.`;
  if (!history.hasVisited(goal)) return `You have not yet been to ${place}.`;
  if (!subgoal.action) return `It would be worth going back to ${place}.`;
  return `Go back to ${place}. ${whatToDo(history, subgoal, subgoal.action, "there")}`;
}

function wayInWords(way: string): string {
  const words: Record<string, string> = {
    up: "above",
    down: "below",
    in: "inside",
    out: "outside",
  };
  return words[foldWay(way)] ?? `to the ${foldWay(way)}`;
}

/** What is carried, and what the player was shown when they were last in `room`. */
function itemsMet(history: History, room: string): readonly Item[] {
  const { world, state, actions, states } = history;
  const visit = history.lastVisits.find((each) => each.room === room);
  const hasLooked =
    world.autolook ||
    actions.some(({ kind }, at) => kind === "look" && states.at(at)?.room === room);
  return [...state.inventory.items, ...(visit && hasLooked ? noticedItems(world, visit) : [])];
}

/** Says what kind of thing is to be done, and to what, but not how. */
function whatToDo(history: History, { state }: Subgoal, action: Action, where: string): string {
  const { world } = history;
  const met = itemsMet(history, state.room);
  const name: ItemNamer = (item) =>
    met.includes(item) ? theItem(world, history.state, item) : `something ${where}`;
  switch (action.kind) {
    case "take": {
      const place = placeOf(world, state, action.item);
      const holder = met.find((item) => place.kind === "inside" && item.name === place.container);
      const within = holder && `${holder.surface ? "on" : "in"} ${name(holder)}`;
      return `Something ${within ?? where} is worth having.`;
    }
    case "drop":
      return loadOf(state) >= world.carry && firedBy(world, state, action).length === 0
        ? "Your hands are full, and you can spare something."
        : `Something that you carry is better left ${where}.`;
    case "examine":
      return capitalised(`${name(itemNamed(world, action.item))} would repay a closer look.`);
    case "verb":
      return capitalised(verbNudge(world, state, action, name, where));
    default:
      return `Let a little time pass ${where}.`;
  }
}

type ItemNamer = (item: Item) => string;

function verbNudge(
  world: World,
  state: State,
  action: VerbAction,
  name: ItemNamer,
  where: string,
): string {
  const { verb, about } = action;
  const [outcome] = firedBy(world, state, action);
  const involved = [action.item, action.with ?? outcome?.with].flatMap((each) =>
    each === undefined ? [] : itemNamed(world, each),
  );
  const isInHand = (item: Item) => state.inventory.has(item.name);
  // The nudge names the thing to act on. Which carried item to use is left for the player to find.
  const target = involved.find((item) => !isInHand(item)) ?? involved.at(-1);
  if (!target) {
    if (about !== undefined) return `the right word would do something ${where}.`;
    if (verb === "wait") return `let a little time pass ${where}.`;
    return `there is something to be done ${where}. The description may suggest what.`;
  }
  const it = name(target);
  const isSomeone = isPerson(world, target);
  const needed = [...involved.map((item) => item.name), ...itemsNeeded(outcome?.if)];
  const usesTool = needed.some((item) => item !== target.name && state.inventory.has(item));
  if (about !== undefined) {
    return isSomeone
      ? `${it} would like to hear the right words from you.`
      : `you can do more with ${it}, if you say just what you want.`;
  }
  if (verb === "open" || verb === "unlock") return `${it} need not stay shut.`;
  if (isWearing(world, target, verb)) return `think about what you are wearing ${where}.`;
  if (verb === "turn on" && target.light) return "you will want some light.";
  if (verb === "put" && target.holds)
    return `something that you carry belongs ${target.surface ? "on" : "in"} ${it}.`;
  if (usesTool && isSomeone && ["give", "show"].includes(verb))
    return `${it} may be glad of something that you carry.`;
  if (usesTool) return `something that you carry would help with ${it}.`;
  if (verb === "read" || verb === "inspect") return `there is something to be learnt from ${it}.`;
  if (isSpeech(world, verb)) return `${it} may have something to tell you.`;
  return isInHand(target)
    ? `you could make good use of ${it} ${where}.`
    : `there is more to be done with ${it}.`;
}
