// What the tests of adventures in a browser share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/parlour.ts";

export const HOUSE = "#adventure?world=house";
export const COUNT = ".heading .aside";
export const LAST_TURN = ".turn:last-child";

// Never remake these fixtures: they stand for what players already have.
const fixture = (file) => readFileSync(join(ROOT, "test/fixtures", file), "utf8");
export const storing = (file) =>
  `if (!localStorage.length) Object.assign(localStorage, ${fixture(file)})`;
export const GARDEN = fixture("saves-1.0.0/garden.yaml");
