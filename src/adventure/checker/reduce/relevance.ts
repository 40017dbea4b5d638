// Relevance analysis, or the cone of influence: keeps only what can bear on some goal events.
// A variable is relevant if it is tested on the way to a goal, or to a change in a relevant one.
// The rest can't alter what any action does to these, so every play keeps its length and its goals.
import type { Budget } from "../budget.ts";
import { type Variable, variablesIn } from "../model/formula.ts";
import { type Model, PASS, SKIP, type Statement, sequence, when } from "../model/model.ts";

export function relevantTo(goals: Iterable<string>, model: Model, budget: Budget): Model {
  const events = new Set(goals);
  const relevant = new Set<Variable>();

  const matters = (statement: Statement): boolean => {
    budget.spend(0.05);
    switch (statement.kind) {
      case "effect":
        return relevant.has(statement.variable);
      case "event":
        return events.has(statement.name);
      case "stop":
        return false;
      case "sequence":
        return statement.steps.some(matters);
      case "if":
        return matters(statement.yes) || matters(statement.no);
    }
  };

  /** The part that matters, with every `stop`. What that part tests becomes relevant. */
  const slice = (statement: Statement): Statement => {
    budget.spend(0.1);
    if (statement.kind === "sequence") return sequence(...statement.steps.map(slice));
    if (statement.kind !== "if") {
      return statement.kind === "stop" || matters(statement) ? statement : SKIP;
    }
    const [yes, no] = [slice(statement.yes), slice(statement.no)];
    if (yes !== no) for (const variable of variablesIn(statement.test)) relevant.add(variable);
    return when(statement.test, yes, no);
  };

  for (;;) {
    const found = relevant.size;
    // A rule can't be avoided, so it matters even if all that it does is end the game.
    const rules = model.rules.map(slice).filter((rule) => rule !== SKIP);
    if (rules.length > 0) events.add(PASS);
    const actions = model.actions.map((action) => (matters(action) ? slice(action) : SKIP));
    if (relevant.size === found) return { ...model, actions, rules };
  }
}
