// Loading a world: 1,000 rooms in under a second, and ten times as many in about ten times as long.
import { loadWorld } from "parlour-games/adventure";
import { median, peakMegabytes, report, timed } from "./measure.js";

/** A corridor in which each room has an item, a way back, and a gated way on. @param {number} size */
function corridor(size) {
  const numbers = Array.from({ length: size }, (_, at) => at);
  const rooms = numbers.map(
    (at) => `  Room ${at}:
    description: A bare room, with the number ${at} painted over the door.
    items: [Key ${at}]
    exits:
      - Room ${Math.max(at - 1, 0)}
      - to: Room ${(at + 1) % size}
        way: north
        if:
          flag: door ${at} open
        else: The door is locked.
`,
  );
  const items = numbers.map(
    (at) => `  Key ${at}:
    description: It is stamped ${at}.
    actions:
      unlock:
        set: door ${at} open
        say: The door opens.
`,
  );
  return `title: Corridor\nstart: Room 0\nrooms:\n${rooms.join("")}items:\n${items.join("")}`;
}

/** @param {string} text */
const timeToLoad = (text) => timed(() => loadWorld(text)).ms;
/** @param {string} text */
const usualTime = (text) => median([text, text, text].map(timeToLoad));

const [small, large] = [corridor(1_000), corridor(10_000)];
report("load 1,000 rooms and items, first time", timeToLoad(small), "ms", { under: 1000 });
const [smallMs, largeMs] = [usualTime(small), usualTime(large)];
report("load 1,000 rooms and items, again", smallMs, "ms");
report(`load 10,000 rooms and items (${(large.length / 1e6).toFixed(1)} MB)`, largeMs, "ms");
report("ten times the size takes", largeMs / smallMs, "times", { under: 15 });
report("peak memory", peakMegabytes(), "MB");
