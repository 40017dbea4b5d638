// A map that zooms and pans, and can fill the screen. It keeps the player's room in view.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cssRules } from "../../adventure/map/svg.ts";
import { Button } from "../parts/button.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Panel } from "../parts/panel.tsx";
import { Scroller } from "../parts/scroller.tsx";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { listenForPanAndZoom, middleOf, zoom } from "./pan-zoom.ts";

const ZOOMS = [
  ["Zoom out", "−", 1 / 1.4],
  ["Zoom in", "+", 1.4],
] as const;

/** The page's policy forbids the SVG's own <style>, but allows a sheet that is made by script. */
function styleMaps(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(cssRules((colour) => `var(--${colour})`));
  document.adoptedStyleSheets = [sheet];
}

function centre(box: HTMLElement | null, selector: string): void {
  const room = box?.querySelector(selector);
  if (!box || !room) return;
  const [from, to] = [middleOf(box), middleOf(room)];
  box.scrollBy(to.clientX - from.clientX, to.clientY - from.clientY);
}

/** If the player's room is in view, it stays where it is. */
function zoomOnPlayer(box: HTMLElement, factor: number): void {
  const room = box.querySelector(".map-current");
  const spot = middleOf(room ?? box);
  const isInView = box.contains(document.elementFromPoint(spot.clientX, spot.clientY));
  zoom(box, factor, isInView ? spot : middleOf(box));
}

interface Props {
  work: Work<string>;
  /** Called with a room's key when the room is tapped, or Enter or Space is pressed on it. */
  onRoom?: (room: string) => void;
}

export function MapView({ work, onRoom }: Props) {
  const boxRef = useRef<HTMLElement>(null);
  const [isFullScreen, setFullScreen] = useState(false);
  const svg = work.latest;
  useLayoutEffect(styleMaps, []);
  useLayoutEffect(() => listenForPanAndZoom(boxRef.current as HTMLElement), []);
  // An author's map stays where it was scrolled to while the text changes.
  useLayoutEffect(() => centre(boxRef.current, ".map-start"), [svg === undefined, isFullScreen]);

  // A new drawing replaces the rooms' elements, so the focus is put back on the same room.
  const focused = (document.activeElement as HTMLElement | null)?.dataset.room;
  useLayoutEffect(() => {
    const rooms = boxRef.current?.querySelectorAll<SVGElement>("[data-room]") ?? [];
    [...rooms].find(({ dataset }) => dataset.room === focused)?.focus({ preventScroll: true });
    centre(boxRef.current, ".map-current");
  }, [svg, isFullScreen]);

  useLayoutEffect(() => {
    if (!isFullScreen) return undefined;
    // Tab must not lead to a control that the map covers.
    const leave = ({ key }: KeyboardEvent) => {
      const isOutside = !boxRef.current?.parentElement?.contains(document.activeElement);
      if (key === "Escape" || (key === "Tab" && isOutside)) setFullScreen(false);
    };
    addEventListener("keyup", leave);
    return () => removeEventListener("keyup", leave);
  }, [isFullScreen]);

  const choose = (event: MouseEvent | KeyboardEvent) => {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    const room = (event.target as Element).closest<SVGElement>("[data-room]")?.dataset.room;
    if (room === undefined) return;
    event.preventDefault();
    // What comes of it is shown behind the map.
    setFullScreen(false);
    onRoom?.(room);
  };

  const controls = (
    <div class="row">
      {ZOOMS.map(([label, sign, factor]) => (
        <Button
          key={label}
          aria-label={label}
          onClick={() => zoomOnPlayer(boxRef.current as HTMLElement, factor)}
        >
          {sign}
        </Button>
      ))}
      <Button aria-pressed={isFullScreen} onClick={() => setFullScreen(!isFullScreen)}>
        Full screen
      </Button>
    </div>
  );
  const fullWidth = `${/width="(\d+)"/.exec(svg ?? "")?.[1]}px`;
  return (
    <Panel title="Map" class={isFullScreen ? "map full-screen" : "map"} beside={controls}>
      <WorkStatus work={work} doing="Drawing the map" />
      {work.status === "idle" && !svg && (
        <p class="aside">The map is drawn once the world has no errors.</p>
      )}
      <Scroller label="Rooms and exits" class="map-box" boxRef={boxRef}>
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
