// What an outcome does, as a list in the order in which it is done. The rules and the checker
// both switch over `Effect`, so neither compiles until it handles a new kind.
import type { Destination } from "./places.ts";
import type { Award, Move, Outcome } from "./script.ts";

export type Effect =
  /** Marks a `once` outcome as carried out. */
  | { readonly kind: "spend"; readonly outcome: Outcome }
  | { readonly kind: "move"; readonly item: string; readonly to: Destination }
  | { readonly kind: "make"; readonly item: string; readonly state: string }
  | { readonly kind: "set" | "clear"; readonly flags: readonly string[] }
  | { readonly kind: "add"; readonly counter: string; readonly amount: number }
  | { readonly kind: "stop" | "start"; readonly timer: string }
  | { readonly kind: "score"; readonly award: Award }
  | { readonly kind: "say" | "win" | "lose"; readonly text: string }
  | { readonly kind: "go"; readonly room: string }
  /** The verb's usual effect follows. */
  | { readonly kind: "continue" };

function destinationOf({ to, inside }: Move): Destination {
  if (inside) return { kind: "inside", container: to };
  const isRoom = to !== "here" && to !== "inventory" && to !== "nowhere";
  return isRoom ? { kind: "room", room: to } : { kind: to };
}

const none = () => [];

/** Each key of `Outcome` must have a row. The rows are in the order of their effects. */
const EFFECTS_BY_KEY: Record<keyof Outcome, (outcome: Outcome) => Effect[]> = {
  if: none,
  with: none,
  withAnyBut: none,
  held: none,
  about: none,
  known: none,
  unwise: none,
  once: (outcome) => (outcome.once ? [{ kind: "spend", outcome }] : []),
  move: ({ move = [] }) =>
    move.map((each) => ({ kind: "move", item: each.item, to: destinationOf(each) })),
  make: ({ make = [] }) => make.map((each) => ({ kind: "make", ...each })),
  set: ({ set }) => (set ? [{ kind: "set", flags: set }] : []),
  clear: ({ clear }) => (clear ? [{ kind: "clear", flags: clear }] : []),
  add: ({ add = [] }) => add.map((each) => ({ kind: "add", ...each })),
  stop: ({ stop = [] }) => stop.map((timer) => ({ kind: "stop", timer })),
  start: ({ start = [] }) => start.map((timer) => ({ kind: "start", timer })),
  score: ({ score }) => (score ? [{ kind: "score", award: score }] : []),
  say: ({ say }) => (say ? [{ kind: "say", text: say }] : []),
  win: ({ win }) => (win === undefined ? [] : [{ kind: "win", text: win }]),
  lose: ({ lose }) => (lose === undefined ? [] : [{ kind: "lose", text: lose }]),
  go: ({ go }) => (go === undefined ? [] : [{ kind: "go", room: go }]),
  continue: (outcome) => (outcome.continue ? [{ kind: "continue" }] : []),
};

const lists = new WeakMap<Outcome, readonly Effect[]>();

/** Nothing follows a `win` or a `lose` in the list. */
export function effectsOf(outcome: Outcome): readonly Effect[] {
  const known = lists.get(outcome);
  if (known) return known;
  const effects = Object.values(EFFECTS_BY_KEY).flatMap((row) => row(outcome));
  const ending = effects.findIndex(({ kind }) => kind === "win" || kind === "lose");
  if (ending >= 0) effects.length = ending + 1;
  lists.set(outcome, effects);
  return effects;
}
