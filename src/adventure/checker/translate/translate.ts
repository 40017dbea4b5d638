// A world as a model: one program for each thing that can be done in each room. It mirrors
// rules/step.ts. An action is left out, in whole or in part, where another does just the same.
import type { Item } from "../../item.ts";
import type { Exit, Room } from "../../room.ts";
import type { Action } from "../../rules/action.ts";
import type { Outcome } from "../../rules/script.ts";
import { startState } from "../../rules/state.ts";
import { DIRECTIONS, foldWay, waysOf } from "../../rules/ways.ts";
import { perWorld, type World } from "../../rules/world.ts";
import type { Budget } from "../budget.ts";
import { not, or } from "../model/formula.ts";
import {
  type ActionKind,
  event,
  type Model,
  PASS,
  SKIP,
  type Statement,
  when,
} from "../model/model.ts";
import type { Conditions } from "./conditions.ts";
import { Encoding } from "./encoding.ts";
import { type ActionAndProgram, ItemActions } from "./item-actions.ts";
import { type Assumptions, Outcomes } from "./outcomes.ts";
import { allChangeNothing, complementsFor, tryWording } from "./wordings.ts";

/** An action. There is one of these for each room in which it can be taken. */
export interface GroundAction extends ActionKind {
  readonly action: Action;
}

export interface Translation {
  readonly model: Model;
  readonly encoding: Encoding;
  /** What each of the model's actions is. These do not depend on what is assumed. */
  readonly labels: readonly GroundAction[];
  /** The event of each outcome that changes anything. */
  readonly events: ReadonlyMap<Outcome, string>;
}

const PASSING = event(PASS);

const STEPS_PER_ACTION = 8;
const BYTES_PER_ACTION = 4000;
const BYTES_PER_PLACE = 1000;

export function translate(world: World, assumed: Assumptions, budget: Budget): Translation {
  const encoding = new Encoding(world);
  const outcomes = new Outcomes(encoding, assumed);
  const labels: GroundAction[] = [];
  const actionClasses = new Map<string, number>();
  const actions: Statement[] = [];
  let pairs = 0;
  const itemsIn = new Map(world.map.rooms.map(({ name }) => [name, [] as Item[]]));
  for (const item of world.items.values()) {
    for (const room of encoding.roomsOf(item)) itemsIn.get(room)?.push(item);
    budget.spend(encoding.roomsOf(item).size);
    pairs += encoding.roomsOf(item).size;
    budget.checkMemory(pairs * BYTES_PER_PLACE);
  }
  for (const room of world.map.rooms) {
    const items = itemsIn.get(room.name) ?? [];
    for (const [action, program] of new RoomActions(encoding, outcomes, room, items).all()) {
      budget.spend(STEPS_PER_ACTION);
      budget.checkMemory(actions.length * BYTES_PER_ACTION);
      const key =
        program === PASSING
          ? PASS
          : JSON.stringify("item" in action ? action : [room.name, action]);
      const actionClass = actionClasses.get(key) ?? labels.length;
      actionClasses.set(key, actionClass);
      labels.push({
        action,
        position: encoding.roomValue(room.name),
        actionClass,
        verb: verbOf(action),
      });
      actions.push(when(outcomes.conditions.at(room), program));
    }
  }
  const rules = outcomes.endOfTurn();
  const model = {
    variables: encoding.variables,
    position: encoding.room,
    kinds: labels,
    start: encoding.encode(startState(world)),
    actions,
    rules,
  };
  return { model, encoding, labels, events: outcomes.events };
}

const verbOf = (action: Action) => (action.kind === "verb" ? action.verb : action.kind);

const isWaitReplaced = perWorld((world) =>
  [world, ...world.items.values()].some(({ actions }) => actions.has("wait")),
);

class RoomActions {
  readonly #world: World;
  readonly #outcomes: Outcomes;
  readonly #conditions: Conditions;
  readonly #room: Room;
  readonly #items: ItemActions;

  constructor(encoding: Encoding, outcomes: Outcomes, room: Room, items: readonly Item[]) {
    this.#world = encoding.world;
    this.#outcomes = outcomes;
    this.#conditions = outcomes.conditions;
    this.#room = room;
    this.#items = new ItemActions(encoding, outcomes, room, items);
  }

  *all(): Generator<ActionAndProgram> {
    const room = this.#room;
    for (const to of new Set(room.exits.flatMap((exit) => this.#wordsFor(exit)))) {
      yield [{ kind: "go", to }, this.#leave(to)];
    }
    yield [this.#idleAction(), PASSING];
    if (room.interrupt.length > 0)
      yield [{ kind: "look" }, this.#outcomes.firstOf(room.interrupt, room)];

    const isUninterrupted = not(
      or(...room.interrupt.map((outcome) => this.#conditions.applies(outcome, room))),
    );
    for (const actions of [this.#verbsAlone(), this.#items.all()]) {
      for (const [action, program] of actions) yield [action, when(isUninterrupted, program)];
    }
  }

  /** The room's name, or a way where the player sees no name for it or can't tell it by its name. */
  #wordsFor(exit: Exit): readonly string[] {
    const { map, show } = this.#world;
    if (exit.to === undefined) return [];
    const { displayName } = map.room(exit.to);
    const isAmbiguous = this.#room.exits.some(
      ({ to }) => to && to !== exit.to && map.room(to).displayName === displayName,
    );
    if (isAmbiguous) return waysOf(exit);
    const isOwn = (way: string) => map.exitsToward(this.#room.name, way)[0] === exit;
    return [(show.destinations ? undefined : waysOf(exit).find(isOwn)) ?? exit.to];
  }

  #leave(to: string): Statement {
    return this.#world.map
      .exitsToward(this.#room.name, to)
      .reduceRight(
        (later, exit) =>
          exit.to
            ? when(this.#conditions.isOpen(exit, this.#room), this.#outcomes.arrive(exit.to), later)
            : later,
        SKIP,
      );
  }

  /** An action that is sure to do nothing but take a turn. Any action that fails is like it. */
  #idleAction(): Action {
    const { map, standardVerbs } = this.#world;
    if (this.#room.interrupt.length > 0) {
      const taken = this.#room.exits.flatMap(waysOf).map(foldWay);
      return {
        kind: "go",
        to: [...DIRECTIONS].find((way) => !taken.includes(way) && !map.find(way)) ?? "nowhere",
      };
    }
    const isReplaced = this.#room.actions.has("wait") || isWaitReplaced(this.#world);
    return standardVerbs.has("wait") && !isReplaced
      ? { kind: "verb", verb: "wait" }
      : { kind: "look" };
  }

  *#verbsAlone(): Generator<ActionAndProgram> {
    const [room, { actions }] = [this.#room, this.#world];
    for (const verb of new Set([...room.actions.keys(), ...actions.keys()])) {
      const [ofRoom = [], ofWorld = []] = [room.actions.get(verb), actions.get(verb)];
      if (allChangeNothing(ofRoom) && allChangeNothing(ofWorld)) continue;
      for (const complements of complementsFor([...ofRoom, ...ofWorld])) {
        const anywhere = tryWording(this.#outcomes, room, ofWorld, complements);
        // The world's outcomes come after those of any item that has the verb.
        const later =
          anywhere === SKIP ? SKIP : when(this.#items.answer(verb, complements), SKIP, anywhere);
        const program = tryWording(this.#outcomes, room, ofRoom, complements, later);
        yield [{ kind: "verb", verb, ...complements }, program];
      }
    }
  }
}
