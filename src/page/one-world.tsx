// The script of the page that `parlour world export` makes: one world, and nothing else.
import { loadWorld } from "../adventure/load/load.ts";
import * as jobs from "./adventure/jobs.ts";
import { Play } from "./adventure/play.tsx";
import type { Playable } from "./adventure/shipped.ts";
import { Frame } from "./frame/frame.tsx";
import { start } from "./frame/start.ts";
import { useTitle } from "./parts/heading.tsx";
import { useRedraws } from "./shell/redraw.ts";

function ExportedWorld(playable: Playable) {
  useRedraws();
  useTitle(playable.world.title);
  return (
    <Frame masthead={<span class="wordmark">A Parlour adventure</span>}>
      <Play {...playable} />
    </Frame>
  );
}

start(jobs, () => {
  const text = JSON.parse(document.getElementById("world")?.textContent ?? "");
  return <ExportedWorld world={loadWorld(text)} text={text} gameKey={location.pathname} />;
});
