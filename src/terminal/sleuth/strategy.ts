// `parlour sleuth strategy`: what perfect play scores over every hand, or its whole tree.
import { withCommas } from "../../common/text.ts";
import { type StrategyNode, scoreBot, strategy } from "../../sleuth/strategy.ts";
import { formatChance } from "../../sleuth/wording.ts";
import { paint, print } from "../output.ts";
import { printTable } from "../table.ts";
import { printWrapped } from "../wrap.ts";

function printScores(tree: StrategyNode): void {
  const { total, mean, worst, spread } = scoreBot((clues) =>
    clues.reduce((node, { answer }) => node.then[answer] ?? node, tree),
  );
  const all = spread.reduce((sum, hands) => sum + hands, 0);
  const rows = spread.map((hands, score) => ({
    label: String(score).padStart("Score".length),
    cells: [withCommas(hands), formatChance(hands / all)],
    bar: hands / Math.max(...spread),
  }));
  print(paint("bold", `Perfect play on all ${withCommas(all)} hands`));
  printTable([{ label: "Score", cells: ["Hands", "Share"] }, ...rows.filter(({ bar }) => bar > 0)]);
  printWrapped(`\nTotal ${withCommas(total)}, mean ${mean.toFixed(4)}, worst ${worst}.`);
}

export function showStrategy({ json }: { json?: boolean }): void {
  // The tree is so deep that indentation would be most of its text.
  if (json) print(JSON.stringify(strategy()));
  else printScores(strategy());
}
