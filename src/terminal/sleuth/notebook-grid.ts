// The notebook as a grid: a block for each colour, with shapes down and numbers across.
import { type Colour, VALUES } from "../../sleuth/card.ts";
import type { NotebookEntry } from "../../sleuth/notebook.ts";
import { formatChance } from "../../sleuth/wording.ts";
import { paint, type Style } from "../output.ts";

const LABEL_WIDTH = 7;
const CELL_WIDTH = 7;
const BLOCK_WIDTH = LABEL_WIDTH + VALUES.number.length * CELL_WIDTH;
const GUTTER = "    ";

const INKS: Record<Colour, Style> = {
  RED: ["bold", "red"],
  BLUE: ["bold", "blueBright"],
  GREEN: ["bold", "green"],
  YELLOW: ["bold", "yellow"],
};

function cell({ status, chance }: NotebookEntry): string {
  if (status === "found") return paint("bold", "found".padStart(CELL_WIDTH));
  if (status === "ruled out") return paint("dim", "-".padStart(CELL_WIDTH));
  return formatChance(chance).padStart(CELL_WIDTH);
}

function block(cards: readonly NotebookEntry[], colour: Colour): string[] {
  const numbers = VALUES.number.map((number) => String(number).padStart(CELL_WIDTH));
  const rows = VALUES.shape.map((shape) => {
    const row = cards.filter(({ card }) => card.colour === colour && card.shape === shape);
    return shape.padEnd(LABEL_WIDTH) + row.map(cell).join("");
  });
  return [paint(INKS[colour], colour.padEnd(LABEL_WIDTH) + numbers.join("")), ...rows];
}

const beside = (left: string[] = [], right: string[] = []) =>
  left.map((line, at) => line + GUTTER + right[at]);

/** The blocks stand two abreast if `width` has room for that. */
export function notebookGrid(cards: readonly NotebookEntry[], width: number): string[] {
  const blocks = VALUES.colour.map((colour) => block(cards, colour));
  if (width < 2 * BLOCK_WIDTH + GUTTER.length) return blocks.flat();
  return [...beside(blocks[0], blocks[1]), "", ...beside(blocks[2], blocks[3])];
}
