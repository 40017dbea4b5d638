// What `help` and `map` show, and the questions that the game asks.

import type { Question } from "../parser/command.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { exitsLine } from "./descriptions.ts";
import type { History } from "./history.ts";
import { exitLabel, listedExits, noticedVerbs } from "./surroundings.ts";
import { entry, type Message, message } from "./wording.ts";

export function help(world: World, state: State): Message[] {
  return [
    message("prose", "Actions, which count:"),
    entry("exit, leave, go ROOM:", "move on. A room's name or a way, such as n, will do."),
    entry("look around, examine THING:", "see what is here, or look closer."),
    entry("pickup, take THING, drop THING:", "fill or empty your hands. Try take all."),
    entry("inventory:", "see what you carry."),
    entry(`${noticedVerbs(world, state).join(", ")}:`, "do that to a thing. Or try use THING."),
    message("prose", "About the game, for free:"),
    entry("map, hint:", "see where you have been, or get a nudge."),
    entry("undo, again, restart:", "take back, repeat, or start over."),
    entry("save NAME, restore NAME, saves:", "keep a game. The name is optional."),
    entry("help, quit:", "show this list, or end the game."),
  ];
}

export function mapSoFar(history: History): Message[] {
  const rooms = history.lastVisits.map((state) => {
    const exits = listedExits(history.world, state).map(
      (exit) => `${exitLabel(exit)}${history.hasVisited(exit.to) ? "" : "*"}`,
    );
    const here = state.room === history.state.room ? " (you are here)" : "";
    return entry(`${state.room}${here} →`, exits.join(", ") || "no way out");
  });
  const hasUnvisited = rooms.some(({ text }) => text.includes("*"));
  const legend = hasUnvisited ? [message("aside", "* not visited yet")] : [];
  return [message("prose", "Rooms seen so far:"), ...rooms, ...legend];
}

export function ask(world: World, state: State, question: Question): Message[] {
  if (question.kind === "where") return [exitsLine(world, state), message("prose", "Where to?")];
  const choices = question.choices.map(({ name }, index) => entry(`${index + 1}.`, name));
  return [message("prose", "Which do you mean?"), ...choices];
}
