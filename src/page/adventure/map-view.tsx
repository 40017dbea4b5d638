// A map in a box that scrolls. It keeps the player's room, or the first room, in view.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Drawing } from "../parts/drawing.tsx";
import { Panel } from "../parts/panel.tsx";
import { Scroller } from "../parts/scroller.tsx";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

function centre(box: HTMLElement, selector: string): void {
  const room = box.querySelector(selector)?.getBoundingClientRect();
  if (!room) return;
  const view = box.getBoundingClientRect();
  box.scrollBy(
    room.x + room.width / 2 - (view.x + view.width / 2),
    room.y + room.height / 2 - (view.y + view.height / 2),
  );
}

interface Props {
  work: Work<string>;
  /** Called with a room's key when the room is tapped, or Enter or Space is pressed on it. */
  onRoom?: (room: string) => void;
}

export function MapView({ work, onRoom }: Props) {
  const boxRef = useRef<HTMLElement>(null);
  const [isWhole, setWhole] = useState(false);
  const svg = work.latest;
  const hasMap = svg !== undefined;
  // An author's map stays where it was scrolled to while the text changes.
  useLayoutEffect(() => {
    if (boxRef.current && hasMap && !isWhole) centre(boxRef.current, ".map-start");
  }, [hasMap, isWhole]);

  // A new drawing replaces the rooms' elements, so the focus is put back on the same room.
  const focused = (document.activeElement as HTMLElement | null)?.dataset.room;
  useLayoutEffect(() => {
    const rooms = boxRef.current?.querySelectorAll<SVGElement>("[data-room]") ?? [];
    [...rooms].find(({ dataset }) => dataset.room === focused)?.focus({ preventScroll: true });
    if (boxRef.current && !isWhole) centre(boxRef.current, ".map-current");
  }, [svg, isWhole]);

  const choose = (event: MouseEvent | KeyboardEvent) => {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    const room = (event.target as Element).closest<SVGElement>("[data-room]")?.dataset.room;
    if (room === undefined) return;
    event.preventDefault();
    onRoom?.(room);
  };

  const zoom = (
    <button type="button" class="small" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
      Fit
    </button>
  );
  const fullWidth = `${/width="(\d+)"/.exec(svg ?? "")?.[1]}px`;
  return (
    <Panel title="Map" class="map" beside={zoom}>
      <WorkStatus work={work} doing="Drawing the map" />
      {work.status === "idle" && !svg && (
        <p class="aside">The map is drawn once the world has no errors.</p>
      )}
      <Scroller
        label="Rooms and exits"
        class={isWhole ? "map-box whole" : "map-box"}
        boxRef={boxRef}
      >
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the buttons are in the SVG, which is a string. */}
        <div
          class="map-sheet"
          style={{ "--full-width": fullWidth }}
          onClick={choose}
          onKeyDown={choose}
        >
          {svg && <Drawing svg={svg} isStale={!work.value} />}
        </div>
      </Scroller>
    </Panel>
  );
}
