// A game played by actions, with no parser between the test and the rules.
import { History } from "../../src/adventure/play/history.ts";
import { narrate } from "../../src/adventure/play/narration.ts";
import { asPlainText } from "../../src/adventure/play/wording.ts";
import { placeOf } from "../../src/adventure/rules/places.ts";
import { stateOf } from "../../src/adventure/rules/state.ts";
import { smallWorld } from "./small-world.ts";

/** `look`, `go:north`, `take:Key` or `put:Key:Box`. */
function actionOf(text) {
  const [verb, item, second] = text.split(":");
  if (verb === "go") return { kind: verb, to: item };
  if (verb === "look" || verb === "inventory") return { kind: verb };
  if (["take", "drop", "examine"].includes(verb)) return { kind: verb, item };
  return { kind: "verb", verb, ...(item && { item }), ...(second && { with: second }) };
}

/** Takes a world, or the keys of a small one in format 2. `do` gives the reply to its last action. */
export function walk(keys) {
  const world = keys.map ? keys : smallWorld({ format: 2, ...keys });
  const history = new History(world);
  const play = (action) => asPlainText(narrate(world, action, history.play(action)));
  return {
    world,
    history,
    get state() {
      return history.state;
    },
    do: (...actions) => actions.map(actionOf).map(play).at(-1),
    carried: () => history.state.inventory.items.map(({ name }) => name),
    placeOf: (item) => placeOf(world, history.state, item),
    stateOf: (item) => stateOf(world, history.state, item),
  };
}
