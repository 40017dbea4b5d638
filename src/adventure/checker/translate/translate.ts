// A world as a model: one program for each thing that can be done in each room. It mirrors
// rules/step.ts. An action is left out, in whole or in part, where another does just the same.
import type { Item } from "../../item.ts";
import type { Exit, Room } from "../../room.ts";
import type { Action, VerbAction } from "../../rules/action.ts";
import { type Complements, fits } from "../../rules/outcomes.ts";
import { IN_HAND } from "../../rules/places.ts";
import type { Outcome } from "../../rules/script.ts";
import { itemNamed, startState } from "../../rules/state.ts";
import { REPLACEABLE_VERBS, STATE_VERBS } from "../../rules/verbs.ts";
import { DIRECTIONS, foldWay, waysOf } from "../../rules/ways.ts";
import { perWorld, type World } from "../../rules/world.ts";
import type { Budget } from "../budget.ts";
import { and, FALSE, type Formula, not, or, range, TRUE } from "../model/formula.ts";
import {
  type ActionKind,
  event,
  type Model,
  PASS,
  SKIP,
  type Statement,
  sequence,
  when,
} from "../model/model.ts";
import type { Conditions } from "./conditions.ts";
import { canBePut, Encoding, inside } from "./encoding.ts";
import { changesNothing } from "./inert.ts";
import { type Assumptions, having, Outcomes } from "./outcomes.ts";

/** An action. There is one of these for each room in which it can be taken. */
export interface GroundAction extends ActionKind {
  readonly action: Action;
  readonly room: Room;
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
      labels.push({ action, room, actionClass, verb: verbOf(action) });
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

type ActionAndProgram = [Action, Statement];

const verbOf = (action: Action) => (action.kind === "verb" ? action.verb : action.kind);

const isWaitReplaced = perWorld((world) =>
  [world, ...world.items.values()].some(({ actions }) => actions.has("wait")),
);

const allChangeNothing = (outcomes: readonly Outcome[]) => outcomes.every(changesNothing);

/** The ways to word a verb that choose different outcomes. The plainest is last. */
function complementsFor(outcomes: readonly Outcome[]): Complements[] {
  const seconds = new Set(outcomes.flatMap((outcome) => outcome.with ?? []));
  const topics = new Map<string, string>();
  for (const about of outcomes.flatMap((outcome) =>
    changesNothing(outcome) && !outcome.continue ? [] : (outcome.about ?? []),
  )) {
    const choice = outcomes.map((outcome) => fits(outcome, { about })).join();
    if (!topics.has(choice)) topics.set(choice, about);
  }
  return [
    ...[...seconds].map((name) => ({ with: name })),
    ...[...topics.values()].map((about) => ({ about })),
    {},
  ];
}

/**
 * An outcome is translated only under the command that names just what it asks for. A bare verb can
 * also set off an outcome that has `with`, but that would add nothing to the model.
 */
function asksForExactly(outcome: Outcome, complements: Complements): boolean {
  return (
    outcome.with === complements.with &&
    (outcome.about === undefined) === (complements.about === undefined)
  );
}

class RoomActions {
  readonly #world: World;
  readonly #encoding: Encoding;
  readonly #outcomes: Outcomes;
  readonly #conditions: Conditions;
  readonly #room: Room;
  /** The items that may be within reach here, in the world's order. */
  readonly #items: readonly Item[];
  /** Those of them that `put` may name second, whatever is put. */
  readonly #receivers: readonly Item[];

  constructor(encoding: Encoding, outcomes: Outcomes, room: Room, items: readonly Item[]) {
    this.#world = encoding.world;
    this.#encoding = encoding;
    this.#outcomes = outcomes;
    this.#conditions = outcomes.conditions;
    this.#room = room;
    this.#items = items;
    this.#receivers = items.filter(({ holds, actions }) => holds || actions.has("put"));
  }

  *all(): Generator<ActionAndProgram> {
    const room = this.#room;
    for (const to of new Set(room.exits.flatMap((exit) => this.#wordsFor(exit)))) {
      yield [{ kind: "go", to }, this.#leave(to)];
    }
    if (this.#world.format > 1) yield [this.#idleAction(), PASSING];
    if (room.interrupt.length > 0)
      yield [{ kind: "look" }, this.#outcomes.firstOf(room.interrupt, room)];

    const isUninterrupted = not(
      or(...room.interrupt.map((outcome) => this.#conditions.applies(outcome, room))),
    );
    for (const [action, program] of this.#verbsAlone())
      yield [action, when(isUninterrupted, program)];
    for (const item of this.#items) {
      if (this.#conditions.isInReach(item, room) === FALSE) continue;
      for (const [action, program] of this.#actionsOn(item)) {
        const verb = verbOf(action);
        yield [
          action,
          program === SKIP
            ? SKIP
            : when(and(isUninterrupted, this.#conditions.canTry(item, verb, room)), program),
        ];
      }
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

  #tryOwn(outcomes: readonly Outcome[], complements: Complements, otherwise = SKIP): Statement {
    const room = this.#room;
    const fitting = outcomes.filter((outcome) => fits(outcome, complements));
    return this.#outcomes.firstOf(fitting, room, otherwise, (outcome) =>
      asksForExactly(outcome, complements) ? this.#outcomes.carryOut(outcome, room) : SKIP,
    );
  }

  *#verbsAlone(): Generator<ActionAndProgram> {
    const { actions } = this.#world;
    for (const verb of new Set([...this.#room.actions.keys(), ...actions.keys()])) {
      const [ofRoom = [], ofWorld = []] = [this.#room.actions.get(verb), actions.get(verb)];
      if (allChangeNothing(ofRoom) && allChangeNothing(ofWorld)) continue;
      for (const complements of complementsFor([...ofRoom, ...ofWorld])) {
        let anywhere = this.#tryOwn(ofWorld, complements);
        // The world's outcomes come after those of any item that has the verb.
        for (const item of anywhere === SKIP ? [] : this.#items) {
          const fitting = this.#outcomesOf(item, verb).filter((outcome) =>
            fits(outcome, complements),
          );
          const applies = or(
            ...fitting.map((outcome) => this.#conditions.applies(outcome, this.#room)),
          );
          anywhere = when(
            and(applies, this.#conditions.canTry(item, verb, this.#room)),
            SKIP,
            anywhere,
          );
        }
        yield [{ kind: "verb", verb, ...complements }, this.#tryOwn(ofRoom, complements, anywhere)];
      }
    }
  }

  #isStandard(verb: string): boolean {
    return this.#world.standardVerbs.has(verb);
  }

  /** The outcomes with `with` of the standard `put` are left to `#put`. */
  #outcomesOf(item: Item, verb: string): readonly Outcome[] {
    const outcomes = item.actions.get(verb) ?? [];
    return verb === "put" && this.#isStandard(verb)
      ? outcomes.filter((each) => !each.with)
      : outcomes;
  }

  /** `outcomes` in place of a usual effect, which follows one with `continue` if it still can. */
  #insteadOf(
    usual: Statement,
    outcomes: readonly Outcome[],
    canGoOn: () => Formula,
    otherwise = usual,
  ) {
    return this.#outcomes.firstOf(outcomes, this.#room, otherwise, (outcome) =>
      sequence(
        this.#outcomes.carryOut(outcome, this.#room),
        outcome.continue ? when(canGoOn(), usual) : SKIP,
      ),
    );
  }

  *#actionsOn(item: Item): Generator<ActionAndProgram> {
    const room = this.#room;
    if (this.#encoding.inert.has(item)) {
      const take = this.#insteadOf(
        event(having(item.name)),
        item.actions.get("take") ?? [],
        () => TRUE,
      );
      yield [{ kind: "take", item: item.name }, take];
      return;
    }
    const inHand = this.#encoding.count(IN_HAND);
    // With room for every item, the count would only make the model larger.
    const hasFreeHand =
      this.#world.carry >= inHand.size - 1 ? TRUE : range(inHand, 0, this.#world.carry - 1);
    const usual = {
      take: item.fixed ? SKIP : when(hasFreeHand, this.#outcomes.move(item, IN_HAND, room)),
      drop: item.fixed ? SKIP : this.#outcomes.move(item, { kind: "here" }, room),
      examine: SKIP,
    };
    for (const kind of ["take", "drop", "examine"] as const) {
      const outcomes = item.actions.get(kind) ?? [];
      if (usual[kind] === SKIP && allChangeNothing(outcomes)) continue;
      const program = this.#insteadOf(usual[kind], outcomes, () =>
        this.#conditions.canTry(item, kind, room),
      );
      // An item whose taking wins the game counts as had.
      const hasWin = kind === "take" && outcomes.some(({ win }) => win !== undefined);
      const prize = this.#outcomes.firstOf(hasWin ? outcomes : [], room, SKIP, ({ win }) =>
        win === undefined ? SKIP : event(having(item.name)),
      );
      yield [{ kind, item: item.name }, sequence(prize, program)];
    }

    const changes = [...STATE_VERBS].filter(
      ([verb, { from }]) => this.#isStandard(verb) && item.states.includes(from),
    );
    for (const verb of new Set([...item.actions.keys(), ...changes.map(([verb]) => verb)])) {
      if (REPLACEABLE_VERBS.includes(verb)) continue;
      const outcomes = this.#outcomesOf(item, verb);
      const isChange = this.#isStandard(verb) && STATE_VERBS.has(verb);
      if (!isChange && allChangeNothing(outcomes)) continue;
      const key =
        isChange && STATE_VERBS.get(verb)?.needsKey && item.key ? [{ with: item.key }] : [];
      for (const complements of complementsFor([...key, ...outcomes])) {
        const action = { kind: "verb", verb, item: item.name, ...complements } as const;
        yield [
          action,
          isChange ? this.#changeState(item, action) : this.#tryOwn(outcomes, complements),
        ];
      }
    }
    if (!item.fixed && this.#isStandard("put")) yield* this.#puts(item);
  }

  #changeState(item: Item, action: VerbAction): Statement {
    const { verb, with: second } = action;
    const { from = "", to = "", needsKey } = STATE_VERBS.get(verb) ?? {};
    const hasKey =
      item.key === undefined ? FALSE : this.#conditions.inHand(itemNamed(this.#world, item.key));
    const isReady = and(this.#conditions.is(item, from), needsKey ? hasKey : TRUE);
    const change = isReady === FALSE ? SKIP : when(isReady, this.#outcomes.make(item, to));

    const namesKey = needsKey && second !== undefined && second === item.key;
    const isPlain = second === undefined || namesKey;
    const outcomes = (item.actions.get(verb) ?? []).filter((outcome) =>
      namesKey ? (outcome.with ?? second) === second && fits(outcome, {}) : fits(outcome, action),
    );
    const canGoOn = () => this.#conditions.canTry(item, verb, this.#room);
    const usual = isPlain || !needsKey ? change : SKIP;
    const program = this.#insteadOf(usual, outcomes, canGoOn, isPlain ? change : SKIP);
    // A key that is out of reach can't be named.
    const key = namesKey ? itemNamed(this.#world, second) : undefined;
    return when(key ? this.#conditions.isInReach(key, this.#room) : TRUE, program);
  }

  *#puts(item: Item): Generator<ActionAndProgram> {
    const room = this.#room;
    const putsWith = (owner: Item, other: Item) =>
      (owner.actions.get("put") ?? []).filter((each) => each.with === other.name);
    for (const container of item.actions.has("put") ? this.#items : this.#receivers) {
      const outcomes = [...putsWith(item, container), ...putsWith(container, item)];
      if (outcomes.length === 0 && !canBePut(item, container)) continue;
      const isInReach = this.#conditions.isInReach(container, room);
      if (isInReach === FALSE) continue;
      const canGoOn = () => and(this.#conditions.inHand(item), isInReach);
      const program = this.#insteadOf(this.#put(item, container), outcomes, canGoOn);
      yield [
        { kind: "verb", verb: "put", item: item.name, with: container.name },
        when(isInReach, program),
      ];
    }
  }

  #put(item: Item, container: Item): Statement {
    if (!canBePut(item, container)) return SKIP;
    const place = inside(container.name);
    const fits = and(
      this.#conditions.isOpenOrLidless(container),
      item.holds ? this.#conditions.liesIn(container, this.#room) : TRUE,
      container.capacity < Infinity
        ? range(this.#encoding.count(place), 0, container.capacity - 1)
        : TRUE,
    );
    return when(fits, this.#outcomes.move(item, place, this.#room));
  }
}
