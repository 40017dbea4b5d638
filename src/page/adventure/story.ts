// A game in the page, and the turns told so far. The game is kept as a record, as at a terminal. The
// story is kept beside it and names that record, so that a reload or a second tab shows the same.

import * as z from "zod/mini";
import { Game, type Hint, type Reply } from "../../adventure/play/game.ts";
import type { Saves } from "../../adventure/play/saves.ts";
import {
  Autosave,
  type OpenedGame,
  openFirst,
  unfinishedGames,
} from "../../adventure/play/unfinished.ts";
import type { Warning } from "../../adventure/play/warnings.ts";
import { type Message, message } from "../../adventure/play/wording.ts";
import type { World } from "../../adventure/rules/world.ts";
import { tryReading } from "../../common/input-error.ts";
import { seededRandom } from "../../common/random.ts";
import { foldName } from "../../common/text.ts";
import { forget, keep, namesIn, recall } from "../shell/storage.ts";
import { isGameOfRemovedDraft } from "./drafts.ts";
import type { Playable } from "./shipped.ts";
import { storedSaves } from "./stored-saves.ts";
import { retell } from "./transcript-file.ts";

const FOLDER = "story/";
/** Older turns leave the page, so that a long game stays quick. */
const MAX_TURNS = 200;

/** A line that was typed or tapped, with its reply. It may have played any number of actions. */
export interface StoryTurn {
  readonly id: number;
  readonly command?: string | undefined;
  readonly messages: readonly Message[];
}

const MESSAGE = z.object({
  kind: z.custom<Message["kind"]>((kind) => typeof kind === "string"),
  text: z.string(),
  term: z.optional(z.string()),
});

const KEPT_STORY = z.object({
  format: z.literal(1),
  title: z.string(),
  /** A hash of the world's text. After an edit, the turns are told afresh. */
  edition: z.number(),
  /** The slot of the game's record. There is none before the first action. */
  record: z.optional(z.string()),
  count: z.number(),
  warns: z.optional(z.boolean()),
  lines: z.array(z.string()),
  turns: z.array(
    z.object({ id: z.number(), command: z.optional(z.string()), messages: z.array(MESSAGE) }),
  ),
});

type KeptStory = z.infer<typeof KEPT_STORY>;

/** A damaged story is no loss, for its game is found again among the records. */
function readStory(text = ""): KeptStory | undefined {
  try {
    return KEPT_STORY.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The game that was last shown or, failing that, the latest that fits. */
function lastGame(world: World, saves: Saves, gameKey: string, story?: KeptStory) {
  const shown = (among: Saves) => among.list((name) => name === story?.record);
  const open = (among: Saves, games = shown(among)) =>
    tryReading<OpenedGame>(() => openFirst(among, world, games));
  const isRetitled = story && foldName(story.title) !== foldName(world.title);
  const retitled = isRetitled ? open(storedSaves(story.title, gameKey)) : undefined;
  if (retitled?.value) return retitled;
  if (story && !isRetitled && story.record === undefined) return {};
  const games = [...shown(saves), ...unfinishedGames(saves)];
  return games.length > 0 ? open(saves, games) : {};
}

/** Whether opening this world would take up a game. */
export function isPlaceKept({ world, gameKey }: Playable): boolean {
  const story = readStory(recall(FOLDER + gameKey));
  return story ? story.count > 0 : unfinishedGames(storedSaves(world.title, gameKey)).length > 0;
}

export class Story {
  readonly game: Game;
  readonly saves: Saves;
  turns: readonly StoryTurn[] = [];
  /** Every line since the game was last at its start. */
  lines: readonly string[] = [];
  /** If the story ends in a warning, how many undos lead back to before the fatal move. */
  undos = 0;
  readonly #autosave: Autosave;
  readonly #key: string;
  readonly #edition: number;
  /** What storage held when this tab last read or wrote it. */
  #kept: string | undefined;

  constructor({ world, text, gameKey }: Playable) {
    for (const key of namesIn(FOLDER).filter(isGameOfRemovedDraft)) forget(FOLDER + key);
    this.#key = FOLDER + gameKey;
    this.#edition = seededRandom(text)();
    this.#kept = recall(this.#key);
    this.saves = storedSaves(world.title, gameKey);

    const story = readStory(this.#kept);
    const { value: opened, refusal } = lastGame(world, this.saves, gameKey, story);
    const isSameGame = opened?.name === story?.record;
    this.#autosave = new Autosave(this.saves, isSameGame ? story?.record : undefined);
    const { saves } = this;
    this.game = new Game(world, {
      saves,
      autosave: this.#autosave,
      history: opened?.history,
      warns: story?.warns,
    });

    if (isSameGame && story?.count === this.game.count) this.lines = story.lines;
    if (isSameGame && story?.count === this.game.count && story.edition === this.#edition) {
      this.turns = story.turns;
      return;
    }
    this.#add(undefined, new Game(world).scene());
    for (const { command, messages } of retell(this.game, MAX_TURNS)) this.#add(command, messages);
    const notes = refusal ? [`${refusal} So this is a new game.`] : (opened?.notes ?? []);
    if (notes.length > 0) this.#add(undefined, [message("aside", notes.join(" "))]);
  }

  /** Whether another tab has played since. This one must then start again from what is stored. */
  get isStale(): boolean {
    return recall(this.#key) !== this.#kept;
  }

  /** Plays a typed line. */
  send(line: string): Reply {
    return this.#record(line, this.game.play(line));
  }

  /** Plays the command that a button stands for. */
  tap(command: string): Reply {
    return this.#record(command, this.game.perform(command));
  }

  /** Ends the last turn with the hint that it was waiting for. */
  tellHint(hint: Hint): void {
    if (this.game.awaitsHint) this.#append(this.game.resume(hint).messages);
  }

  tellWarning(warning: Warning | undefined): void {
    const messages = this.game.warn(warning);
    if (!warning || messages.length === 0) return;
    this.undos = warning.undos;
    // After a reload, or in a second tab, the story has it already.
    if (this.turns.at(-1)?.messages.at(-1)?.kind !== "warning") this.#append(messages);
  }

  /** If the lost game was restored, the first undo leaves it, and is enough. */
  heedWarning(): void {
    const { history } = this.game;
    for (let left = this.undos; left > 0 && this.game.history === history; left--) this.tap("undo");
  }

  #append(messages: readonly Message[]): void {
    const last = this.turns.at(-1) as StoryTurn;
    this.turns = this.turns.with(-1, { ...last, messages: [...last.messages, ...messages] });
    this.#keep();
  }

  #record(line: string, reply: Reply): Reply {
    if (reply.messages.length === 0 && !this.game.awaitsHint) return reply;
    this.undos = 0;
    this.#add(line, reply.messages);
    const isAtStart = this.game.count === 0 && !this.game.view().question;
    this.lines = isAtStart ? [] : [...this.lines, line];
    this.#keep();
    return reply;
  }

  #add(command: string | undefined, messages: readonly Message[]): void {
    const id = (this.turns.at(-1)?.id ?? 0) + 1;
    // A turn is empty if the player moved on before its hint came.
    const earlier = this.turns.filter((turn) => turn.messages.length > 0);
    this.turns = [...earlier.slice(1 - MAX_TURNS), { id, command, messages }];
  }

  #keep(): void {
    const { game, lines, turns } = this;
    const { count, warns } = game;
    const about = { format: 1, title: game.world.title, edition: this.#edition };
    const record = this.#autosave.slot;
    this.#kept = JSON.stringify({ ...about, record, count, warns, lines, turns });
    keep(this.#key, this.#kept);
  }
}
