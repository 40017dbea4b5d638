// Why a world can't be won: the exits that never open, the wins, and what those wait for in vain.
import { inWords } from "../rules/in-words.ts";
import type { Outlook } from "./outlook.ts";
import type { Reach } from "./reach.ts";
import type { Obstacle } from "./report.ts";
import type { Rule, Rulebook } from "./rulebook.ts";

/** `outlook` is that from the start. */
export function obstaclesIn(book: Rulebook, outlook: Outlook, reach: Reach): Obstacle[] {
  const neverEntered = new Set<string | undefined>(reach.neverEntered);
  const isShutExit = ({ kind, room, effect }: Rule) =>
    kind === "exit" && neverEntered.has(effect.go) && !neverEntered.has(room);
  const wins = book.rules.filter(({ effect }) => effect.win !== undefined);
  if (wins.length === 0)
    return [{ what: "winning", needs: 'an outcome with "win", and there is none' }];

  const shut = new Set([...book.rules.filter(isShutExit), ...wins]);
  // This loop also meets the rules that are added while it runs.
  for (const { reads } of shut) {
    for (const rule of reads.flatMap((variable) => book.writers.get(variable))) {
      if (!outlook.allows(rule) && rule.kind !== "take" && rule.kind !== "drop") shut.add(rule);
    }
  }
  const obstacles = [...shut].map((rule) => describe(book, rule));
  return [...new Map(obstacles.map((each) => [JSON.stringify(each), each])).values()];
}

function describe({ world }: Rulebook, rule: Rule): Obstacle {
  const { kind, room = "", effect, action } = rule;
  if (kind === "exit") {
    const gates = world.map.room(room).exits.filter(({ to }) => to === effect.go);
    const needs = gates.flatMap((exit) => (exit.if ? inWords(exit.if) : [])).join(", or ");
    return { what: `the exit from ${room} to ${effect.go}`, needs: needs || "a way to take it" };
  }
  const item = action && "item" in action ? action.item : undefined;
  const verb = action?.kind === "verb" ? action.verb : action?.kind;
  const trigger = kind === "verb" ? `"${verb}${item ? ` ${item}` : ""}"` : `"${kind}" in ${room}`;
  const isCarried = item && !world.items.get(item)?.fixed && verb !== "take" && verb !== "examine";
  const needs = [
    item ? (isCarried ? `has ${item}` : `${item} within reach`) : `at ${room}`,
    effect.with && `${effect.with} within reach`,
    effect.if && inWords(effect.if, effect.if.kind === "any"),
  ];
  const what = effect.win === undefined ? trigger : `the win by ${trigger}`;
  return { what, needs: needs.filter(Boolean).join(" and ") };
}
