// The track: a lane for each racer, with its mileposts and its finishing line.

import { useLayoutEffect, useRef } from "preact/hooks";
import { withCommas } from "../../common/text.ts";
import { goalOf, type Rules } from "../../race/race.ts";
import type { Moment } from "../../race/replay.ts";
import type { Colour } from "../../race/teams.ts";
import { reveal } from "../parts/reveal.ts";
import { Scroller } from "../parts/scroller.tsx";

export type Colours = ReadonlyMap<string, Colour>;

/** With more racers than this, the lanes are narrow. */
const ROOMY_FIELD = 8;

interface Props {
  rules: Rules;
  colours: Colours;
  moment: Moment | undefined;
  winner: string | undefined;
}

const PAWN =
  "M12 1a5 5 0 0 0-3 9c-2 .4-2 2.6 0 3 0 5-2 8-5 11-1.5 1.5-1 4 1 4h14c2 0 2.5-2.5 1-4-3-3-5-6-5-11 2-.4 2-2.6 0-3a5 5 0 0 0-3-9z";

/** A racer's playing piece. */
export function Pawn({ colour = "" }: { colour?: string | undefined }) {
  return (
    <svg class={`pawn team-${colour}`} viewBox="0 0 24 29" aria-hidden="true">
      <path d={PAWN} />
    </svg>
  );
}

/** Scrolls the track to the winner's lane. The page scrolls too, unless the reader has left the track. */
function showWinner(track: HTMLElement): void {
  const lane = track.querySelector<HTMLElement>(".winner");
  if (!lane) return;
  track.scrollTop = lane.offsetTop - (track.clientHeight - lane.offsetHeight) / 2;
  const { top, bottom } = track.getBoundingClientRect();
  if (bottom > innerHeight / 3 && top < innerHeight) reveal(lane);
}

/** Round distances, at most five of them after the start. */
function mileposts(distance: number): number[] {
  const power = 10 ** Math.floor(Math.log10(distance));
  const gaps = [0.25, 0.5, 1, 2].map((part) => part * power);
  const gap = gaps.find((each) => Number.isInteger(each) && distance / each < 5) ?? 2 * power;
  return Array.from({ length: Math.floor(distance / gap) + 1 }, (_, index) => index * gap);
}

export function Track({ rules, colours, moment, winner }: Props) {
  const along = (miles: number) => Math.min(miles / goalOf(rules), 1);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current) showWinner(box.current);
  }, [winner]);
  const longestStep = Math.max(...rules.field.map(({ steps }) => steps.max));
  return (
    <Scroller
      boxRef={box}
      label="Track"
      style={{
        "--digits": withCommas(goalOf(rules)).length,
        "--step-digits": `${longestStep}`.length,
      }}
      class={rules.field.length > ROOMY_FIELD ? "track crowded" : "track"}
    >
      <div class="mileposts" aria-hidden="true">
        {mileposts(rules.distance).map((miles) => (
          <span key={miles} style={{ "--along": along(miles) }}>
            {withCommas(miles)}
          </span>
        ))}
      </div>
      <ol>
        {rules.field.map(({ name, team }, lane) => {
          const [miles = 0, step] = [moment?.positions[lane], moment?.steps?.[lane]];
          const style = { "--along": along(miles), "--before": along(miles - (step ?? 0)) };
          return (
            <li key={name} class={name === winner ? "lane winner" : "lane"}>
              <bdi class="lane-name">{name}</bdi>
              <span class={`lane-run team-${colours.get(team)}`} style={style}>
                <span class="last-step" />
                <Pawn colour={colours.get(team)} />
              </span>
              <span class="lane-step">{step !== undefined && `+${step}`}</span>
              <span class="lane-miles">
                {name === winner && (
                  <span role="img" aria-label="winner">
                    ★{" "}
                  </span>
                )}
                {withCommas(Math.floor(miles))}
                <span class="unseen"> miles</span>
              </span>
            </li>
          );
        })}
      </ol>
    </Scroller>
  );
}

const RUNNERS = [
  { x: 104, y: 14, colour: "blue" },
  { x: 40, y: 44, colour: "red" },
  { x: 128, y: 74, colour: "red" },
];

/** The race's picture on the first screen. */
export function RacePicture() {
  return (
    <svg viewBox="0 0 220 140" aria-hidden="true">
      <rect class="picture-track" x="8" y="34" width="204" height="92" rx="8" />
      <path class="picture-chalk" d="M8 65h176M8 95h176" stroke-dasharray="7 6" />
      <path class="picture-flag" d="M184 34v92M200 34v92" stroke-dasharray="8" />
      <path class="picture-flag" d="M192 42v84" stroke-dasharray="8" />
      {RUNNERS.map(({ x, y, colour }) => (
        <g key={y} transform={`translate(${x} ${y})`}>
          <path class="picture-chalk" d="M-4 28h-14M-6 35h-22" />
          <path class={`pawn team-${colour}`} d={PAWN} transform="scale(1.55) rotate(6)" />
        </g>
      ))}
    </svg>
  );
}
