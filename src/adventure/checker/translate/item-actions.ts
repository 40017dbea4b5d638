// The programs of all that can be done to the items in one room. It mirrors rules/step.ts.
import type { Item } from "../../item.ts";
import type { Room } from "../../room.ts";
import type { Action, VerbAction } from "../../rules/action.ts";
import { type Complements, fits } from "../../rules/outcomes.ts";
import { IN_HAND } from "../../rules/places.ts";
import type { Outcome } from "../../rules/script.ts";
import { itemNamed } from "../../rules/state.ts";
import { isWearing, REPLACEABLE_VERBS, STATE_VERBS, WEARING_VERBS } from "../../rules/verbs.ts";
import type { World } from "../../rules/world.ts";
import { and, FALSE, type Formula, or, range, TRUE } from "../model/formula.ts";
import { event, SKIP, type Statement, sequence, when } from "../model/model.ts";
import type { Conditions } from "./conditions.ts";
import { canBePut, type Encoding, inside, WORN } from "./encoding.ts";
import { having, type Outcomes } from "./outcomes.ts";
import { allChangeNothing, complementsFor, tryWording } from "./wordings.ts";

export type ActionAndProgram = [Action, Statement];

const needsNoHand = ({ held }: Outcome) => held === false;

export class ItemActions {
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
    for (const item of this.#items) {
      if (this.#conditions.isInReach(item, this.#room) === FALSE) continue;
      if (this.#encoding.inert.has(item)) {
        const outcomes = item.actions.get("take") ?? [];
        const take = this.#insteadOf(event(having(item.name)), item, "take", outcomes);
        yield [{ kind: "take", item: item.name }, this.#ifTried(item, "take", take)];
        continue;
      }
      yield* this.#handling(item);
      yield* this.#verbs(item);
      if (this.#isStandard("put")) yield* this.#puts(item);
    }
  }

  /** Whether some item answers a verb that is typed alone. It mirrors `itemThatAnswers`. */
  answer(verb: string, complements: Complements): Formula {
    if (this.#world.strict) return FALSE;
    const [conditions, room] = [this.#conditions, this.#room];
    const answers = (item: Item, outcome: Outcome) => {
      const isUnheld = needsNoHand(outcome) ? conditions.isOnlyUnheld(item, verb, room) : FALSE;
      return and(
        conditions.applies(outcome, room),
        or(conditions.canTry(item, verb, room), isUnheld),
      );
    };
    return or(
      ...this.#items.flatMap((item) =>
        this.#outcomesOf(item, verb).flatMap((outcome) =>
          fits(outcome, complements) ? answers(item, outcome) : [],
        ),
      ),
    );
  }

  #isStandard(verb: string): boolean {
    return this.#world.standardVerbs.has(verb);
  }

  /** The outcomes with `with` of the standard `put` are left to `#puts`. */
  #outcomesOf(item: Item, verb: string): readonly Outcome[] {
    const outcomes = item.actions.get(verb) ?? [];
    return verb === "put" && this.#isStandard(verb)
      ? outcomes.filter((each) => !each.with && !each.withAnyBut)
      : outcomes;
  }

  /** `program` if the verb can be tried on the item, or `unheld` if it only needs picking up. */
  #ifTried(item: Item, verb: string, program: Statement, unheld = SKIP): Statement {
    if (program === SKIP && unheld === SKIP) return SKIP;
    const [conditions, room] = [this.#conditions, this.#room];
    const otherwise =
      unheld === SKIP ? SKIP : when(conditions.isOnlyUnheld(item, verb, room), unheld);
    return when(conditions.canTry(item, verb, room), program, otherwise);
  }

  /** `outcomes` in place of a usual effect, which follows one with `continue` if it still can. */
  #insteadOf(
    usual: Statement,
    item: Item,
    verb: string,
    outcomes: readonly Outcome[],
    otherwise = usual,
  ): Statement {
    return this.#outcomes.firstOf(outcomes, this.#room, otherwise, (outcome) =>
      sequence(
        this.#outcomes.carryOut(outcome, this.#room),
        outcome.continue ? this.#ifTried(item, verb, usual) : SKIP,
      ),
    );
  }

  #intoFreeHand(item: Item): Statement {
    const { carry } = this.#world;
    const inHand = this.#encoding.count(IN_HAND);
    // With room for every item, the count would only make the model larger.
    const hasFreeHand = carry >= inHand.size - 1 ? TRUE : range(inHand, 0, carry - 1);
    return when(hasFreeHand, this.#outcomes.move(item, IN_HAND, this.#room));
  }

  *#handling(item: Item): Generator<ActionAndProgram> {
    const room = this.#room;
    const usual = {
      take: item.fixed ? SKIP : this.#intoFreeHand(item),
      drop: item.fixed ? SKIP : this.#outcomes.move(item, { kind: "here" }, room),
      examine: SKIP,
    };
    for (const kind of ["take", "drop", "examine"] as const) {
      const outcomes = item.actions.get(kind) ?? [];
      if (usual[kind] === SKIP && allChangeNothing(outcomes)) continue;
      const program = this.#insteadOf(usual[kind], item, kind, outcomes);
      // An item whose taking wins the game counts as had.
      const hasWin = kind === "take" && outcomes.some(({ win }) => win !== undefined);
      const prize = this.#outcomes.firstOf(hasWin ? outcomes : [], room, SKIP, ({ win }) =>
        win === undefined ? SKIP : event(having(item.name)),
      );
      yield [{ kind, item: item.name }, this.#ifTried(item, kind, sequence(prize, program))];
    }
  }

  *#verbs(item: Item): Generator<ActionAndProgram> {
    const changes = [...STATE_VERBS].flatMap(([verb, { from }]) =>
      this.#isStandard(verb) && item.states.includes(from) ? verb : [],
    );
    const wearing = WEARING_VERBS.filter((verb) => isWearing(this.#world, item, verb));
    for (const verb of new Set([...item.actions.keys(), ...changes, ...wearing])) {
      if (REPLACEABLE_VERBS.includes(verb)) continue;
      const outcomes = this.#outcomesOf(item, verb);
      const isChange = this.#isStandard(verb) && STATE_VERBS.has(verb);
      if (!isChange && !wearing.includes(verb) && allChangeNothing(outcomes)) continue;
      const key =
        isChange && STATE_VERBS.get(verb)?.needsKey && item.key ? [{ with: item.key }] : [];
      for (const complements of complementsFor([...key, ...outcomes], this.#items)) {
        const action = { kind: "verb", verb, item: item.name, ...complements } as const;
        let program: Statement;
        if (isChange) program = this.#changeState(item, action);
        else if (wearing.includes(verb)) program = this.#wear(item, action);
        else program = this.#ownVerb(item, action);
        // An outcome's own `with` already asks that its item be within reach.
        const isUnchecked = key.length > 0 || outcomes.some(({ withAnyBut }) => withAnyBut);
        yield [action, isUnchecked ? when(this.#canName(complements.with), program) : program];
      }
    }
  }

  /** A second item that is out of reach can't be named. */
  #canName(second: string | undefined): Formula {
    if (second === undefined) return TRUE;
    return this.#conditions.isInReach(itemNamed(this.#world, second), this.#room);
  }

  #ownVerb(item: Item, action: VerbAction): Statement {
    const outcomes = this.#outcomesOf(item, action.verb);
    const tried = (list: readonly Outcome[]) =>
      tryWording(this.#outcomes, this.#room, list, action);
    return this.#ifTried(item, action.verb, tried(outcomes), tried(outcomes.filter(needsNoHand)));
  }

  #wear(item: Item, action: VerbAction): Statement {
    const { verb } = action;
    const usual =
      verb === "wear" ? this.#outcomes.move(item, WORN, this.#room) : this.#intoFreeHand(item);
    const outcomes = this.#outcomesOf(item, verb).filter((outcome) => fits(outcome, action));
    const otherwise = action.with === undefined ? usual : SKIP;
    const program = this.#insteadOf(usual, item, verb, outcomes, otherwise);
    const unheld = this.#insteadOf(usual, item, verb, outcomes.filter(needsNoHand), SKIP);
    return this.#ifTried(item, verb, program, unheld);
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
    const usual = isPlain || !needsKey ? change : SKIP;
    const program = this.#insteadOf(usual, item, verb, outcomes, isPlain ? change : SKIP);
    return this.#ifTried(item, verb, program);
  }

  *#puts(item: Item): Generator<ActionAndProgram> {
    if (item.fixed && !item.actions.get("put")?.some(needsNoHand)) return;
    const putsWith = (owner: Item, other: Item) =>
      (owner.actions.get("put") ?? []).filter((each) => fits(each, { with: other.name }));
    for (const container of item.actions.has("put") ? this.#items : this.#receivers) {
      const own = putsWith(item, container);
      const outcomes = [...own, ...putsWith(container, item)];
      if (outcomes.length === 0 && !canBePut(item, container)) continue;
      const isInReach = this.#canName(container.name);
      if (isInReach === FALSE) continue;
      const put = this.#put(item, container);
      // An outcome that continues may have put the container out of reach.
      const usual = when(isInReach, put);
      const program = this.#insteadOf(usual, item, "put", outcomes, put);
      const unheld = this.#insteadOf(usual, item, "put", own.filter(needsNoHand), SKIP);
      yield [
        { kind: "verb", verb: "put", item: item.name, with: container.name },
        when(isInReach, this.#ifTried(item, "put", program, unheld)),
      ];
    }
  }

  #put(item: Item, container: Item): Statement {
    if (item.fixed || !canBePut(item, container)) return SKIP;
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
