// Perfect play for every hand, as one decision tree.
import { nextMove, toMove } from "./advice.ts";
import { HAND_SIZE } from "./card.ts";
import { afterEachAnswer, type Evidence, noEvidence } from "./evidence.ts";
import type { Move } from "./question.ts";

/** A move, and what to do after each answer. There is no entry once the third card is found. */
export type StrategyNode = Move & { then: { [answer: number]: StrategyNode } };

function nodeFor(evidence: Evidence): StrategyNode {
  const move = nextMove(evidence);
  if (move === undefined) throw new Error("A finished game has no move.");
  const then: StrategyNode["then"] = {};
  afterEachAnswer(evidence, move).forEach((after, answer) => {
    if (after.hands.length > 0 && after.found.length < HAND_SIZE) then[answer] = nodeFor(after);
  });
  return { ...toMove(move), then };
}

/** The whole tree that `advise` follows from the start. It takes a few seconds to build. */
export function strategy(): StrategyNode {
  return nodeFor(noEvidence());
}

/** At each score, how many hands get it by following `tree`. */
export function spreadOf(tree: StrategyNode): number[] {
  const spread: number[] = [];
  const walk = (node: StrategyNode, score: number): void => {
    // A guess with no move to follow a right answer has found one hand's third card.
    if ("guess" in node && node.then[1] === undefined) spread[score] = (spread[score] ?? 0) + 1;
    for (const [answer, next] of Object.entries(node.then)) {
      walk(next, "guess" in node && answer === "1" ? score : score + 1);
    }
  };
  walk(tree, 0);
  return Array.from(spread, (hands = 0) => hands);
}
