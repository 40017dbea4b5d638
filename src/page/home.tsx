// The first screen: three games laid on the table.
import type { ComponentChildren } from "preact";
import { counted } from "../common/text.ts";
import { DoorPicture } from "./adventure/picture.tsx";
import { useTitle } from "./parts/heading.tsx";
import { RacePicture } from "./race/track.tsx";
import { makeLink, type Route } from "./shell/link.ts";
import { FanPicture } from "./sleuth/cards.tsx";
import { useMinutesLeft } from "./sleuth/record.tsx";
import { dailyRecord } from "./sleuth/streaks.ts";

interface Props {
  name: string;
  route: Route;
  picture: ComponentChildren;
  children: string;
  also: [text: string, route: Route];
  /** How the player stands in this game. */
  news?: string | undefined;
}

function GameCard({ name, route, picture, children, also, news }: Props) {
  return (
    <li class="game-card">
      <div class="game-picture">{picture}</div>
      <h2>
        <a class="card-link" href={makeLink(route)}>
          {name}
        </a>
      </h2>
      <p>{children}</p>
      {news && <b class="game-news">{news}</b>}
      <a class="game-also" href={makeLink(also[1])}>
        {also[0]}
      </a>
    </li>
  );
}

export function HomeScreen() {
  useTitle("Parlour");
  // Midnight may bring the next hand.
  useMinutesLeft();
  const { games, streaks, todays } = dailyRecord();
  const status = todays
    ? `Today's hand is done: you scored ${todays.state.score}.`
    : "Today's hand is waiting.";
  return (
    <div class="home felt">
      <h1 tabIndex={-1}>Parlour</h1>
      <p class="home-motto">Three small games that tell the truth about themselves</p>
      <ul class="game-cards">
        <GameCard
          name="Race"
          route={{ screen: "race" }}
          picture={<RacePicture />}
          also={["Run the marathon", { screen: "race", distance: "1000" }]}
        >
          Steady blues against erratic reds. Watch them go, change the field, and see the exact
          odds.
        </GameCard>
        <GameCard
          name="Adventure"
          route={{ screen: "adventure" }}
          picture={<DoorPicture />}
          also={["Write your own", { screen: "author" }]}
        >
          Locked doors, dark rooms and things worth picking up. The map grows as you explore.
        </GameCard>
        <GameCard
          name="Sleuth"
          route={{ screen: "sleuth" }}
          picture={<FanPicture />}
          news={
            games.length > 0 ? `Streak: ${counted(streaks.current, "day")}. ${status}` : undefined
          }
          also={[
            todays ? "See today's result" : "Play the daily hand",
            { screen: "sleuth", daily: "today" },
          ]}
        >
          Three cards lie face down. Find them in few questions, then learn what was skill and what
          was luck.
        </GameCard>
      </ul>
    </div>
  );
}
