// How many generated games the checker decides. PARLOUR_FIRST_GAME picks another fifty.
import { reportMachine, reportTime, timeCheck } from "./checking.js";
import { median, peakMegabytes, report } from "./measure.js";
import { ordinaryGame } from "./ordinary-games.js";

const first = Number(process.env.PARLOUR_FIRST_GAME ?? 1001);

reportMachine();
const results = Array.from({ length: 50 }, (_, at) => {
  const result = timeCheck(ordinaryGame(first + at), "sound", "soft-lock", "unknown");
  reportTime(`game ${first + at}: ${result.verdict}`, result);
  return result;
});
/** @param {string} verdict */
const count = (verdict) => results.filter((each) => each.verdict === verdict).length;
report("sound", count("sound"), "games");
report("soft-lock", count("soft-lock"), "games");
report("decided, of 50", 50 - count("unknown"), "games", { atLeast: 48 });
const [seconds, cpu] = [results.map((each) => each.seconds), results.map((each) => each.cpu)];
reportTime("median", { seconds: median(seconds), cpu: median(cpu) });
reportTime("slowest", { seconds: Math.max(...seconds), cpu: Math.max(...cpu) });
report("peak memory", peakMegabytes(), "MB", { under: 500 });
