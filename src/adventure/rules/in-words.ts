// A condition as its author would say it.
import type { Condition } from "./script.ts";

export function inWords(condition: Condition, isPart = false): string {
  switch (condition.kind) {
    case "at":
      return `at ${condition.room}`;
    case "has":
      return `has ${condition.item}`;
    case "here":
      return `${condition.item} here`;
    case "in":
      return `${condition.item} in ${condition.room}`;
    case "inside":
      return `${condition.item} in ${condition.container}`;
    case "inHand":
      return `${condition.item} in hand`;
    case "worn":
      return `${condition.item} worn`;
    case "is": {
      const words = `${condition.item} is ${condition.states.join(" or ")}`;
      return isPart && condition.states.length > 1 ? `(${words})` : words;
    }
    case "carrying":
      return `carrying ≥ ${condition.amount}`;
    case "dark":
      return "dark";
    case "running":
      return `${condition.timer} running`;
    case "flag":
      return condition.flag;
    case "atLeast":
      return `${condition.counter} ≥ ${condition.amount}`;
    case "not":
      return `not ${inWords(condition.condition, true)}`;
    case "all":
    case "any": {
      const parts = condition.conditions.map((part) => inWords(part, true));
      if (parts.length === 0) return String(condition.kind === "all");
      const words = parts.join(condition.kind === "all" ? " and " : " or ");
      return isPart && parts.length > 1 ? `(${words})` : words;
    }
  }
}
