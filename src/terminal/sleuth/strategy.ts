// `parlour sleuth strategy`: what perfect play scores over every hand, or its whole tree.
import { withCommas } from "../../common/text.ts";
import { spreadOf, strategy } from "../../sleuth/strategy.ts";
import { formatChance } from "../../sleuth/wording.ts";
import { paint, print } from "../output.ts";
import { printTable } from "../table.ts";
import { wrap } from "../wrap.ts";

function printSpread(spread: readonly number[]): void {
  const all = spread.reduce((sum, hands) => sum + hands, 0);
  const total = spread.reduce((sum, hands, score) => sum + hands * score, 0);
  const rows = spread.map((hands, score) => ({
    label: String(score).padStart("Score".length),
    cells: [withCommas(hands), formatChance(hands / all)],
    bar: hands / Math.max(...spread),
  }));
  const best = spread.findIndex((hands) => hands > 0);

  print(paint("bold", `Perfect play on all ${withCommas(all)} hands`));
  printTable([{ label: "Score", cells: ["Hands", "Share"] }, ...rows.slice(best)]);
  const mean = (total / all).toFixed(4);
  print(`\n${wrap(`Total ${withCommas(total)}, mean ${mean}, worst ${spread.length - 1}.`)}`);
}

export function showStrategy({ json }: { json?: boolean }): void {
  const tree = strategy();
  // The tree is so deep that indentation would be most of its text.
  if (json) print(JSON.stringify(tree));
  else printSpread(spreadOf(tree));
}
