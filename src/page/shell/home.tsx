// The first screen: three games laid on the table.
import type { ComponentChildren } from "preact";
import { DoorPicture } from "../adventure/picture.tsx";
import { useTitle } from "../parts/heading.tsx";
import { RacePicture } from "../race/picture.tsx";
import { FanPicture } from "../sleuth/cards.tsx";
import { makeLink, type Route } from "./link.ts";

interface Props {
  name: string;
  route: Route;
  picture: ComponentChildren;
  children: string;
  also: [text: string, route: Route];
}

function GameCard({ name, route, picture, children, also }: Props) {
  return (
    <li class="game-card">
      <div class="game-picture">{picture}</div>
      <h2>
        <a class="card-link" href={makeLink(route)}>
          {name}
        </a>
      </h2>
      <p>{children}</p>
      <a class="game-also" href={makeLink(also[1])}>
        {also[0]}
      </a>
    </li>
  );
}

export function HomeScreen() {
  useTitle("Parlour");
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
          also={["Play the daily hand", { screen: "sleuth", daily: "today" }]}
        >
          Three cards lie face down. Find them in few questions, then learn what was skill and what
          was luck.
        </GameCard>
      </ul>
    </div>
  );
}
