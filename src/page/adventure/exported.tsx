// The page that `parlour world export` makes: one world, and nothing else.
import { useMemo } from "preact/hooks";
import { loadWorld } from "../../adventure/load/load.ts";
import { ErrorBoundary, Frame } from "../frame/frame.tsx";
import { useTitle } from "../parts/heading.tsx";
import { Play } from "./play.tsx";

function ExportedGame({ text }: { text: string }) {
  const world = useMemo(() => loadWorld(text), [text]);
  useTitle(world.title);
  return <Play world={world} text={text} gameKey={location.pathname} />;
}

export function ExportedWorld({ text }: { text: string }) {
  return (
    <Frame masthead={<span class="wordmark">A Parlour adventure</span>}>
      <ErrorBoundary>
        <ExportedGame text={text} />
      </ErrorBoundary>
    </Frame>
  );
}
