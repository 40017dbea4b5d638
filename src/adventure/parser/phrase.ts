// An action → a line to type. It is the parser's inverse, and checks itself against the parser.
import { foldName } from "../../common/text.ts";
import type { Action, VerbAction } from "../rules/action.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { parseCommand } from "./parse.ts";
import { makeScene } from "./scene.ts";
import { splitCommands } from "./split.ts";
import { toWords } from "./words.ts";

function verbPhrasings({ verb, item, with: second, about }: VerbAction): string[] {
  const start = item === undefined ? verb : `${verb} ${item}`;
  if (second !== undefined) {
    const targetFirst = `${verb} ${second} with ${item}`;
    const toolFirst = ["on", "to", "at"].map((joint) => `${start} ${joint} ${second}`);
    if (["give", "show", "offer", "tie"].includes(verb))
      return [`${start} to ${second}`, ...toolFirst];
    const movesTheItem = ["put", "hang", "pour", "use", "place"].includes(verb);
    return movesTheItem ? [...toolFirst, targetFirst] : [targetFirst, ...toolFirst];
  }
  if (about === undefined) return [start, `${start} about nothing`, `${start} about that`];
  const spelledOut = `${start} about ${about}`;
  return ["ask", "tell", "talk"].includes(verb) ? [spelledOut] : [`${verb} ${about}`, spelledOut];
}

/** The most natural first. The later ones get round names that collide. */
function phrasings(action: Action): string[] {
  switch (action.kind) {
    case "go":
      return [`go ${action.to}`, `exit ${action.to}`, `go to ${action.to}`];
    case "look":
    case "inventory":
      return [action.kind];
    case "take":
    case "drop":
    case "examine":
      return [`${action.kind} ${action.item}`, `${action.kind} the ${action.item}`];
    case "verb":
      return verbPhrasings(action);
    case "miss":
      return [`${action.verb} ${action.noun ?? ""}`.trim()];
  }
}

function fingerprint(action: Action): string {
  const fields = Object.entries(action).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.map(([key, value]) => `${key} ${foldName(value)}`).sort());
}

/** A line that the parser reads as exactly `action`, unless names collide past all phrasing. */
export function commandFor(world: World, state: State, action: Action): string | undefined {
  const scene = makeScene(world, state);
  return phrasings(action).find((line) => {
    const [words, ...others] = splitCommands(world, toWords(line));
    const command = words && others.length === 0 ? parseCommand(scene, words) : undefined;
    const actions = command?.kind === "act" ? command.actions : [];
    return actions.map(fingerprint).join() === fingerprint(action);
  });
}
