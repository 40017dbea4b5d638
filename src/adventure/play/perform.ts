// Playing the actions of one command: their implicit first steps, and when to stop short.
import type { Item } from "../item.ts";
import type { Act } from "../parser/command.ts";
import { type ImplicitAction, tryOut } from "../parser/trial.ts";
import { type Action, firedIn, type GameEvent, type Refusal, type Step } from "../rules/action.ts";
import { nameOf } from "../rules/names.ts";
import { visibleContents } from "../rules/scope.ts";
import type { Outcome } from "../rules/script.ts";
import { currentRoom, itemNamed } from "../rules/state.ts";
import type { History } from "./history.ts";
import { narrate } from "./narration.ts";
import { type Message, message } from "./wording.ts";

/**
 * An action that was played. It holds no state, as `take all` may play thousands of actions and
 * each state has its own inventory. `History.states` has those before and after it.
 */
export interface Played {
  readonly action: Action;
  /** The count of actions, this one included. */
  readonly count: number;
  /** The outcomes that it set off, in order. */
  readonly fired: readonly Outcome[];
  /** Whether the parser added it, as a first step toward what was typed. */
  readonly isImplicit: boolean;
  /** Why the rules turned it down, if they did. A refusal that the author wrote is in `fired`. */
  readonly failure: Failure | undefined;
}

const FAILURES = ["no-such-room", "no-effect", "wrong-state", "missed"] as const;

export type Failure = Refusal | (typeof FAILURES)[number] | "way-shut";

function failureOf(action: Action, { events }: Step): Failure | undefined {
  const has = (kind: GameEvent["kind"]) => events.some((event) => event.kind === kind);
  const cause = events.find((event) => event.kind === "refused")?.why ?? FAILURES.find(has);
  return cause ?? (action.kind === "go" && !has("arrived") ? "way-shut" : undefined);
}

export type StepListener = (step: Step) => void;

/** The player is not told of these. */
const isSilent = ({ kind }: GameEvent) => kind === "fired" || kind === "ran-out";

/** Whether nothing happened on arrival, nor to the player on foot. A magic word has its own text. */
function isPlainMove(action: Action, { events }: Step): boolean {
  const told = events.filter((event) => !isSilent(event)).map(({ kind }) => kind);
  return (
    (action.kind === "go" ? told : told.slice(told.indexOf("arrived"))).join() === "arrived,settled"
  );
}

/** One command, as it is played. */
export class CommandRun {
  readonly messages: Message[] = [];
  readonly played: Played[] = [];
  /** The things that it acted on, for pronouns to refer to. */
  readonly objects: Item[] = [];
  /** Its second noun, or the door that stopped it. */
  readonly others: Item[] = [];
  /** Whether it stopped short in a way that later commands on the line did not expect. */
  hasFailed = false;
  readonly #history: History;
  readonly #onStep: StepListener | undefined;

  constructor(history: History, { actions, advice, route }: Act, onStep?: StepListener) {
    this.#history = history;
    this.#onStep = onStep;
    if (route) this.#travel(actions, route);
    else this.#playEach(actions);
    if (advice && !history.state.ending) this.messages.push(message("aside", advice));
  }

  #playEach(actions: readonly Action[]): void {
    const { world, state: start } = this.#history;
    for (const action of actions) {
      // `take all` meant what lay in the room where it was typed.
      const { state } = this.#history;
      if (state.ending || state.room !== start.room) return;
      if (action.kind === "miss" && !world.strict) {
        // A slip of the keys takes no turn.
        const events = [{ kind: "missed", state }] as const;
        this.messages.push(...narrate(world, action, { state, events }));
        this.hasFailed = true;
        continue;
      }
      if (!this.#prepareFor(action)) return;
      const result = this.#play(action, false);
      const reply = narrate(world, action, result);
      this.messages.push(...(actions.length > 1 ? this.#labelled(action, reply) : reply));
      const failure = world.strict ? undefined : failureOf(action, result);
      this.hasFailed ||= action.kind === "go" && failure !== undefined;
      if (failure === "hands-full") return;
    }
  }

  /** In a list, a reply that does not name its item is given the name: `Rock: Nothing happens.` */
  #labelled(action: Action, reply: Message[]): Message[] {
    const [first, ...rest] = reply;
    if (first?.kind !== "prose" || !("item" in action) || !action.item) return reply;
    const { world, state } = this.#history;
    const name = nameOf(world, state, itemNamed(world, action.item));
    if (first.text.toLowerCase().includes(name.toLowerCase())) return reply;
    return [message("prose", `${name}: ${first.text}`), ...rest];
  }

  /** The rooms on the way are only named. The journey ends where anything else happens. */
  #travel(moves: readonly Action[], route: readonly string[]): void {
    const { world } = this.#history;
    for (const [at, move] of moves.entries()) {
      if (!this.#prepareFor(move)) return;
      const result = this.#play(move, false);
      const isLast = at === moves.length - 1;
      const isOnCourse = result.state.room === route[at];
      if (move.kind === "verb")
        this.messages.push(message("aside", `(${move.about ?? move.verb})`));
      if (!isLast && isOnCourse && isPlainMove(move, result)) {
        const { displayName } = currentRoom(world, result.state);
        this.messages.push(message("aside", `(by way of ${displayName})`));
        continue;
      }
      this.messages.push(...narrate(world, move, result));
      this.hasFailed = !isLast || !isOnCourse;
      if (this.hasFailed && !failureOf(move, result) && !result.state.ending) {
        this.messages.push(message("aside", "You stop here for now."));
      }
      return;
    }
  }

  /** Takes the implicit actions that `action` needs, and says whether it can go ahead. */
  #prepareFor(action: Action): boolean {
    const { world, state } = this.#history;
    const { first, isReady, events } = tryOut(world, state, action);
    for (const implicit of first) this.#playImplicit(implicit);
    this.hasFailed ||= !isReady;

    const [event] = events;
    const obstacle = event?.kind === "refused" && /^(closed|locked)$/.test(event.why) && event.item;
    if ("item" in action && action.item) this.objects.push(itemNamed(world, action.item));
    if ("with" in action && action.with) this.others.push(itemNamed(world, action.with));
    if (obstacle) this.others.push(obstacle);
    return isReady;
  }

  #playImplicit({ action, text }: ImplicitAction): void {
    const { world } = this.#history;
    const result = this.#play(action, true);
    // The aside has said as much as the usual reply would, unless opening reveals something.
    const isUsual = (event: GameEvent) =>
      event.kind === "taken" ||
      event.kind === "taken-off" ||
      (event.kind === "changed" && visibleContents(world, event.state, event.item).length === 0);
    const events = result.events.filter((event) => !isUsual(event) && !isSilent(event));
    const reply = events.length > 0 ? narrate(world, action, { ...result, events }) : [];
    this.messages.push(message("aside", text), ...reply);
  }

  #play(action: Action, isImplicit: boolean): Step {
    const result = this.#history.play(action);
    this.#onStep?.(result);
    const fired = firedIn(result);
    const failure = failureOf(action, result);
    this.played.push({ action, count: result.state.count, fired, isImplicit, failure });
    return result;
  }
}
