// Every state of a small world, by trying every action on the real rules. It shares no code with
// the checker, which is judged against it.
import { step } from "../../src/adventure/rules.ts";
import { placeOf, startState } from "../../src/adventure/state.ts";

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
