// How long the checker takes on whole games.
import { read, reportMachine, reportTime, timeCheck } from "./checking.js";
import { longLine, oneWayRing } from "./generated-worlds.js";
import { peakMegabytes, report } from "./measure.js";

/** @param {string} path @param {number} seconds @param {string[]} verdicts */
function check(path, seconds, ...verdicts) {
  const result = timeCheck(read(`test/fixtures/${path}`), ...verdicts);
  reportTime(`${path.split("/")[1]}: ${result.verdict}`, result, seconds);
  return result;
}

reportMachine();
const { softLocks } = check("games/observatory", 3, "soft-lock");
const named = softLocks.filter(({ path, room }) =>
  ["drop Iron Key, Cellar", "close Crate, Wine Vault"].includes(`${path.at(-1)}, ${room}`),
);
report("  the key in the cellar, and the lamp in the crate", named.length, "found", { atLeast: 2 });
check("games/observatory-lit", 3, "sound");
const { openMoves } = check("games/observatory-mended", 10, "sound", "unknown");
report("  not proved harmless", openMoves.length, "moves", { under: 4 });
const adventureland = check("classics/adventureland", 10, "soft-lock");
report("  fatal", adventureland.softLocks.length, "moves", { atLeast: 10 });
const { walkthrough } = check("classics/white-house", 3, "soft-lock");
report("  its walkthrough", walkthrough?.length ?? Infinity, "actions", { under: 91 });
check("games/manor-30", 3, "sound");
check("games/manor-100", 30, "sound");
reportTime("a line of 1,000 rooms and inert items: sound", timeCheck(longLine(1000), "sound"), 3);
const ring = timeCheck(oneWayRing(7, 20), "sound").walkthrough?.length ?? Infinity;
report("a one-way ring of 7 rooms, 20 treasures: walkthrough", ring, "actions", { under: 49 });
report("peak memory", peakMegabytes(), "MB", { under: 500 });
