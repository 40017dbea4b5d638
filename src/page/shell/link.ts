// Links, such as `#race?distance=1000&seed=7`: which screen, and with what settings.
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { InputError } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, quoted, withCommas } from "../../common/text.ts";
import { parseRules } from "../../race/parse.ts";
import { parseDate } from "../../sleuth/daily.ts";

/** Each screen, and the settings that it takes. They are named as the command's options are. */
const SETTINGS = {
  home: [],
  race: ["racer", "distance", "finish", "seed"],
  sleuth: ["seed", "daily", "hard"],
  adventure: ["world", "draft"],
  author: ["draft"],
} as const;

export type Screen = keyof typeof SETTINGS;
type Setting = (typeof SETTINGS)[Screen][number];

export type Route = { readonly screen: Screen; readonly racer?: readonly string[] } & {
  readonly [S in Exclude<Setting, "racer">]?: string;
};

/** Room for the largest field, with every name at its longest and percent-encoded. */
const MAX_LINK_LENGTH = 200_000;

const isScreen = (name: string): name is Screen => Object.hasOwn(SETTINGS, name);

export function makeLink(route: Route): string {
  const pairs = SETTINGS[route.screen].flatMap((key) =>
    [route[key] ?? []].flat().map((value) => [key, value]),
  );
  const query = new URLSearchParams(pairs).toString().replaceAll("%3A", ":");
  return `#${route.screen === "home" ? "" : route.screen}${query && `?${query}`}`;
}

function readSettings(screen: Screen, query: string): Route {
  const known: readonly string[] = SETTINGS[screen];
  const settings = new URLSearchParams(query);
  const entries = [...new Set(settings.keys())].map((key) => {
    if (!known.includes(key)) {
      throw new InputError(`There is no setting ${quoted(key)}.${didYouMean(key, known)}`);
    }
    const values = settings.getAll(key);
    if (key === "racer") return [key, values];
    if (values.length > 1) throw new InputError(`It gives ${quoted(key)} more than once.`);
    return [key, key === "world" ? foldName(values.join()) : values.join()];
  });
  return { screen, ...Object.fromEntries(entries) };
}

function check(route: Route): Route {
  const { screen, world, draft, seed, daily, hard } = route;
  if (screen === "race") parseRules(route);
  if (daily !== undefined && daily !== "today") parseDate(daily);
  if (world !== undefined && !SHIPPED_WORLDS.has(world)) {
    const advice = didYouMean(world, SHIPPED_WORLDS.keys());
    throw new InputError(`There is no world called ${quoted(world)}.${advice}`);
  }
  if (world !== undefined && draft !== undefined) throw new InputError("It names two worlds.");
  if (seed !== undefined && daily !== undefined) throw new InputError("It names two hands.");
  if (hard !== undefined && (seed ?? daily) !== undefined) {
    throw new InputError("The hard dealer holds no hand, so it takes no seed or date.");
  }
  if (hard && hard !== "yes") throw new InputError('For the hard dealer, write "hard=yes".');
  return route;
}

/** Never throws. A bad link gives a complaint, and the nearest screen that makes sense. */
export function parseLink(hash: string): { route: Route; complaint?: string } {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const name = path.replace(/\/$/, "").toLowerCase() || "home";
  const screen = isScreen(name) ? name : "home";
  try {
    if (hash.length > MAX_LINK_LENGTH) {
      throw new InputError(`It is longer than ${withCommas(MAX_LINK_LENGTH)} characters.`);
    }
    if (!isScreen(name)) {
      const advice = didYouMean(name, Object.keys(SETTINGS));
      throw new InputError(`There is no game called ${quoted(path)}.${advice}`);
    }
    return { route: check(readSettings(screen, query)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { route: { screen }, complaint: `That link cannot be used. ${error.message}` };
  }
}
