// What the tests of adventures in a browser share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/parlour.ts";

export const HOUSE = "#adventure?world=house";
export const COUNT = ".heading .aside";
export const LAST_TURN = ".turn:last-child";

// Never remake these fixtures: they stand for what players already have.
const fixture = (file) => readFileSync(join(ROOT, "test/fixtures", file), "utf8");
export const storageIn = (file) => JSON.parse(fixture(file));
export const GARDEN = fixture("saves-1.0.0/garden.yaml");

/** Whether the element's first line is what the reader sees at its place on the screen. */
export const isUncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y } = element.getBoundingClientRect();
    return [4, 18].every((down) => element.contains(document.elementFromPoint(x + 20, y + down)));
  });
