// What `help` and `map` show, and the questions that the game asks.

import type { Question } from "../parser/command.ts";
import { magicLinks } from "../parser/travel.ts";
import type { Outcome } from "../rules/script.ts";
import { currentRoom, type State } from "../rules/state.ts";
import { exitLabel, listedExits, noticedVerbs } from "../rules/surroundings.ts";
import { COMMON_VERBS, STATE_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { exitsLine } from "./descriptions.ts";
import type { History } from "./history.ts";
import { entry, type Message, message } from "./wording.ts";

/** Whether some item has the verb that `spelling` stands for, in an outcome that passes `test`. */
function isUsed(world: World, spelling: string, test = (_: Outcome) => true): boolean {
  const verb = world.verbs.get(spelling) ?? spelling;
  return [...world.items.values()].some(({ actions }) => actions.get(verb)?.some(test));
}

/** Ways of dealing with people give nothing away, so they are listed before anyone is met. */
function socialHelp(world: World): Message[] {
  const forms = [
    isUsed(world, "talk") && "talk to NAME",
    isUsed(world, "ask", ({ about }) => about !== undefined) && "ask NAME about TOPIC",
    isUsed(world, "give") && "give THING to NAME",
  ].filter(Boolean);
  return forms.length > 0 ? [entry(`${forms.join(", ")}:`, "deal with someone.")] : [];
}

function verbHelp(world: World, state: State): Message[] {
  const standard = [...STATE_VERBS.keys()].filter((verb) => world.standardVerbs.has(verb));
  const own = (world.show.verbs ? noticedVerbs(world, state) : []).filter(
    (verb) =>
      !world.standardVerbs.has(verb) && (!COMMON_VERBS.includes(verb) || isUsed(world, verb)),
  );
  const verbs = [...standard, ...own, "use"].join(", ");
  const ifItHas = (verb: string, term: string, text: string) =>
    world.standardVerbs.has(verb) ? [entry(term, text)] : [];
  return [
    ...ifItHas("put", "put THING in THING, or on it:", "stow something."),
    ...ifItHas("wear", "wear THING, take off THING:", "dress or undress."),
    entry(`${verbs}:`, "do that to a thing. Or try use THING on THING."),
    ...socialHelp(world),
    ...ifItHas("wait", "wait:", "let a turn pass."),
  ];
}

export function help(world: World, state: State): Message[] {
  return [
    message("prose", "Actions, which count:"),
    entry("exit, leave, go ROOM:", "move on. A room's name or a way, such as n, will do."),
    entry("back, travel ROOM:", "return the way you came, or walk to a room that you know."),
    entry("look around, examine THING:", "see what is here, or look closer."),
    entry("pickup, take THING, drop THING:", "fill or empty your hands. Try take all."),
    entry("inventory:", "see what you carry."),
    ...verbHelp(world, state),
    message("prose", "About the game, for free:"),
    entry("exits, map:", "see where you can go, or where you have been."),
    ...(world.show.hints
      ? [
          entry("hint:", "get a nudge."),
          entry("warnings on, warnings off:", "be told when you can no longer win."),
        ]
      : []),
    ...(!world.strict ? [entry("score, about:", "see how you are doing, or who wrote this.")] : []),
    entry("undo, again, restart:", "take back, repeat, or start over."),
    entry("save NAME, restore NAME, saves:", "keep a game. The name is optional."),
    entry("help, quit:", "show this list, or end the game."),
  ];
}

export function mapSoFar(history: History): Message[] {
  const { world, state: now } = history;
  const magic = magicLinks(world, history);
  const rooms = history.lastVisits.map((state) => {
    // The player has learnt where the exit leads by which they left.
    const exits = listedExits(world, { ...state, exitsTaken: now.exitsTaken }).map(
      (exit) => `${exitLabel(exit)}${exit.destination && history.hasVisited(exit.to) ? "" : "*"}`,
    );
    for (const { from, to, word } of magic) {
      if (from === state.room) exits.push(`${world.map.room(to).displayName} (${word})`);
    }
    const here = state.room === now.room ? " (you are here)" : "";
    const { displayName } = currentRoom(world, state);
    return entry(`${displayName}${here} →`, exits.join(", ") || "no way out");
  });
  const hasUnvisited = rooms.some(({ text }) => text.includes("*"));
  const legend = hasUnvisited ? [message("aside", "* not visited yet")] : [];
  return [message("prose", "Rooms seen so far:"), ...rooms, ...legend];
}

export function questionText(question: Question): string {
  if (question.kind === "what") return question.text;
  return question.kind === "where" ? "Where to?" : "Which do you mean?";
}

export function ask(world: World, state: State, question: Question): Message[] {
  const choices = question.kind === "which" ? question.choices : [];
  return [
    ...(question.kind === "where" ? [exitsLine(world, state)] : []),
    message("prose", questionText(question)),
    ...choices.map(({ name }, index) => entry(`${index + 1}.`, name)),
  ];
}
