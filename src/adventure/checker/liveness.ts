// Which rules and variables can still matter. The search pays no heed to the rest: they are dead.
import type { Outlook } from "./outlook.ts";
import type { Rule, Rulebook } from "./rulebook.ts";
import type { Variable } from "./variables.ts";

export interface Liveness {
  /** In the rulebook's order, as are the variables. */
  readonly rules: readonly Rule[];
  readonly variables: readonly Variable[];
  /** The live items that are not scenery. */
  readonly portables: ReadonlySet<string>;
  /** Whether the `carry` limit may ever refuse a live item. */
  readonly isCrowded: boolean;
  isLive(rule: Rule): boolean;
}

/** Whether a rule wins, moves the player, or can stand in the way of other rules. */
function mattersInItself({ kind, effect }: Rule): boolean {
  if (kind === "light" || kind === "interrupt") return true;
  const blocks = kind === "enter" && effect.lose !== undefined;
  return blocks || effect.win !== undefined || effect.go !== undefined;
}

/** `sought` items are live for their own sake. */
export function livenessIn(book: Rulebook, outlook: Outlook, sought: Iterable<string>): Liveness {
  const liveRules = new Uint8Array(book.rules.length);
  const live = new Set<Variable>();
  const itemVariable = (name: string) => book.variables.named("item", name);
  const carriable = carriableUnderLimit(book, outlook);
  let isCrowded = false;

  const admit = (rule: Rule) => {
    if (!outlook.allows(rule) || liveRules[rule.id]) return;
    liveRules[rule.id] = 1;
    for (const variable of rule.reads) live.add(variable);
    if (rule.kind !== "take" || isCrowded || carriable.length <= book.world.carry) return;
    isCrowded = true;
    for (const name of carriable) live.add(itemVariable(name));
  };
  for (const name of sought) live.add(itemVariable(name));
  for (const rule of book.rules) if (mattersInItself(rule)) admit(rule);
  // This loop also meets the variables that are added while it runs.
  for (const variable of live) {
    if (outlook.leeway(variable) > 0) book.writers.get(variable).forEach(admit);
  }

  const variables = book.changeable.filter((variable) => live.has(variable));
  const portables = variables.flatMap((variable) =>
    variable.kind === "item" && !book.world.items.get(variable.name)?.fixed ? variable.name : [],
  );
  return withRules(book, liveRules, { variables, portables: new Set(portables), isCrowded });
}

function carriableUnderLimit({ world }: Rulebook, outlook: Outlook): string[] {
  if (world.carry === Infinity) return [];
  return [...world.items.keys()].filter((name) => outlook.canCarry(name));
}

/** A function of its own, so that what is kept does not hold on to the outlook. */
function withRules(
  book: Rulebook,
  liveRules: Uint8Array,
  rest: Omit<Liveness, "rules" | "isLive">,
): Liveness {
  const isLive = (rule: Rule) => liveRules[rule.id] === 1;
  return { ...rest, rules: book.rules.filter(isLive), isLive };
}
