// The track: a lane for each racer, with its mileposts and its finishing line.
import { withCommas } from "../../common/text.ts";
import type { Colour } from "../../race/colours.ts";
import { goalOf, type Rules } from "../../race/rules.ts";
import { Scroller } from "../parts/scroller.tsx";
import { Pawn } from "./pawn.tsx";

export type Colours = ReadonlyMap<string, Colour>;

/** With more racers than this, the lanes are narrow. */
const ROOMY_FIELD = 8;

interface Props {
  rules: Rules;
  colours: Colours;
  positions: readonly number[];
  winner: string | undefined;
}

/** Round distances, at most five of them after the start. */
function mileposts(distance: number): number[] {
  const power = 10 ** Math.floor(Math.log10(distance));
  const gaps = [0.25, 0.5, 1, 2].map((part) => part * power);
  const gap = gaps.find((each) => Number.isInteger(each) && distance / each < 5) ?? 2 * power;
  return Array.from({ length: Math.floor(distance / gap) + 1 }, (_, index) => index * gap);
}

export function Track({ rules, colours, positions, winner }: Props) {
  const along = (miles: number) => ({ "--along": Math.min(miles / goalOf(rules), 1) });
  return (
    <Scroller
      label="Track"
      style={{ "--digits": withCommas(goalOf(rules)).length }}
      class={rules.field.length > ROOMY_FIELD ? "track crowded" : "track"}
    >
      <div class="mileposts" aria-hidden="true">
        {mileposts(rules.distance).map((miles) => (
          <span key={miles} style={along(miles)}>
            {withCommas(miles)}
          </span>
        ))}
      </div>
      <ol>
        {rules.field.map(({ name, team }, lane) => (
          <li key={name} class={name === winner ? "lane winner" : "lane"}>
            <bdi class="lane-name">{name}</bdi>
            <span class={`lane-run team-${colours.get(team)}`} style={along(positions[lane] ?? 0)}>
              <Pawn colour={colours.get(team)} />
            </span>
            <span class="lane-miles">
              {name === winner && (
                <span role="img" aria-label="winner">
                  ★{" "}
                </span>
              )}
              {withCommas(Math.floor(positions[lane] ?? 0))}
              <span class="unseen"> miles</span>
            </span>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
