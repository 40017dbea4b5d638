// Saves, the games that were left, and the other controls that are seldom wanted.

import type { ComponentChildren } from "preact";
import { describeSave, listSaves } from "../../adventure/play/save-commands.ts";
import type { StoredSave } from "../../adventure/play/saves.ts";
import { SmallPrint } from "../frame/frame.tsx";
import { Button } from "../parts/button.tsx";
import { ConfirmButton } from "../parts/confirm.tsx";
import { download, slug } from "../parts/download.ts";
import { LineForm } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Story } from "./story.ts";
import { transcriptOf } from "./transcript-file.ts";

interface Props {
  story: Story;
  onTap(command: string): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Menu({ story, onTap, onClose, children }: Props) {
  const { game, saves } = story;
  const { named, unfinished } = listSaves(saves, game.history);
  const switchGame = (command: string) => {
    onTap(command);
    onClose();
  };
  const downloadTranscript = () =>
    download(`${slug(game.world.title)}.txt`, transcriptOf(game, story.lines), "text/plain");

  const list = (games: StoredSave[]) => (
    <ul>
      {games.map((each) => (
        <li key={each.slot} class="entry-row">
          <span>
            {each.name} <span class="aside">{describeSave(game.world, each)}</span>
          </span>
          <Button
            aria-label={`Restore ${each.name}`}
            onClick={() => switchGame(`restore ${each.name}`)}
          >
            Restore
          </Button>
          {!each.isForeign && (
            <ConfirmButton
              label="Delete"
              fullLabel={`Delete ${each.name}`}
              question={`Delete “${each.name}”?`}
              onConfirm={() => saves.store.remove(each.slot)}
            />
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <Panel title="Saves and settings" class="saves scroller">
      <LineForm
        isLabelUnseen
        label="Name for the save"
        placeholder="a name, if you like"
        action="Save"
        onSubmit={(name) => onTap(`save ${name}`.trim())}
      />
      <div class="row">
        <Button onClick={() => switchGame("restart")}>Restart</Button>
        {game.count > 0 && <Button onClick={downloadTranscript}>Download the transcript</Button>}
        {game.world.show.hints && (
          <Button
            aria-pressed={game.warns}
            onClick={() => onTap(game.warns ? "warnings off" : "warnings on")}
          >
            Warn me if I can't win
          </Button>
        )}
        {children}
      </div>
      {named.length > 0 && list(named)}
      {unfinished.length > 0 && <h3>Games that you left</h3>}
      {unfinished.length > 0 && list(unfinished)}
      <SmallPrint />
    </Panel>
  );
}
