// What the player can see, as plain data for a front end or a bot.
import type { Item } from "../item.ts";
import type { Question } from "../parser/command.ts";
import { nameAmong } from "../parser/names.ts";
import { isDark } from "../rules/conditions.ts";
import { nameOf } from "../rules/names.ts";
import { itemsInSight, visibleContents } from "../rules/scope.ts";
import { currentRoom, isWorn, type State, scoreOf } from "../rules/state.ts";
import { describeRoom, listedExits, noticedItems } from "../rules/surroundings.ts";
import type { World } from "../rules/world.ts";
import { visibleState } from "./descriptions.ts";
import { questionText } from "./guidance.ts";
import { lineFor } from "./offers.ts";

export interface Thing {
  /** Its key in the world. */
  readonly name: string;
  /** What the player calls it, with a word that tells it from any namesake in view. */
  readonly displayName: string;
  /** Whether it is scenery, which is never carried. */
  readonly fixed: boolean;
  /** A locked thing looks `closed`. */
  readonly state: "open" | "closed" | "on" | "off" | undefined;
  /** Whether its `contents` are on it, not in it. */
  readonly surface: boolean;
  readonly worn: boolean;
  /** Empty while it is shut. */
  readonly contents: readonly Thing[];
}

export interface VisibleExit {
  /** The room's name as the player sees it. Missing while the world keeps it from them. */
  readonly destination: string | undefined;
  readonly way: string | undefined;
  readonly command: string;
}

export interface View {
  readonly room: {
    readonly name: string;
    readonly displayName: string;
    readonly description: string;
    readonly isDark: boolean;
  };
  readonly exits: readonly VisibleExit[];
  /** What lies here, less the scenery that nothing has mentioned. */
  readonly things: readonly Thing[];
  /** What is in hand, in the order of picking up. */
  readonly carried: readonly Thing[];
  /** What the next line will answer. A choice is picked by its name, or its number from 1. */
  readonly question: { readonly text: string; readonly choices: readonly string[] } | undefined;
  /** Missing if the world keeps no score. */
  readonly score: { readonly points: number; readonly best: number } | undefined;
  /** The command that `hint` gave, until the game moves on. */
  readonly suggestion: string | undefined;
}

interface ViewSource {
  readonly world: World;
  readonly state: State;
  readonly question: Question | undefined;
  readonly suggestion: string | undefined;
}

export function viewOf({ world, state, question, suggestion }: ViewSource): View {
  const noticed = new Set(noticedItems(world, state));
  const names = new Map(
    [...noticed].map((item) => [item, { name: nameOf(world, state, item), words: item.words }]),
  );
  const renamed = [...names].flatMap(([item, shown]) => (shown.name === item.name ? [] : shown));
  const things = (items: readonly Item[]): Thing[] =>
    items.flatMap((item) => {
      const contents = things(visibleContents(world, state, item));
      if (!noticed.has(item) && contents.length === 0) return [];
      const { name, fixed, surface } = item;
      const called = names.get(item) ?? { name: nameOf(world, state, item) };
      const displayName = nameAmong(called, renamed);
      const shown = visibleState(world, state, item);
      const worn = isWorn(state, item);
      return { name, displayName, fixed, state: shown, surface, worn, contents };
    });
  const { name, displayName } = currentRoom(world, state);
  const description = describeRoom(world, state);
  return {
    room: { name, displayName, description, isDark: isDark(world, state) },
    exits: listedExits(world, state).map(({ destination, way, to }) => ({
      destination,
      way,
      get command() {
        return lineFor(world, state, { kind: "go", to: way ?? to });
      },
    })),
    things: things(itemsInSight(world, state)),
    carried: things(state.inventory.items),
    question: question && {
      text: questionText(question),
      choices: question.kind === "which" ? question.choices.map((choice) => choice.name) : [],
    },
    score: world.bestScore > 0 ? { points: scoreOf(state), best: world.bestScore } : undefined,
    suggestion,
  };
}
