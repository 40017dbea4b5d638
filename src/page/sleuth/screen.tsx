// Sleuth's screen: works out which game the link means, and offers the ways to the others.
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { counted } from "../../common/text.ts";
import { Button } from "../parts/button.tsx";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import { SeedForm } from "../parts/sharing.tsx";
import { makeLink, type Route } from "../shell/link.ts";
import { go, replaceRoute } from "../shell/router.ts";
import { Rules } from "./answers.tsx";
import { Patterns } from "./cards.tsx";
import {
  allGames,
  type Game,
  isHard,
  isPractice,
  recallGame,
  resolveRoute,
  restartGame,
  setAsideDamagedGames,
  unfinishedGames,
} from "./kept-games.ts";
import { CardTable } from "./table.tsx";

const dealFrom = (seed: string) => go({ screen: "sleuth", seed });
const newHand = () => dealFrom(freshSeed());

function nameOf(game: Game): string {
  const { route } = game;
  if (isPractice(game)) return `Practice on the hand of seed “${route.seed}”`;
  if (isHard(route)) return "Against the hard dealer";
  return route.daily ? `The daily hand for ${route.daily}` : `The hand of seed “${route.seed}”`;
}

function UnfinishedGame({ game }: { game: Game }) {
  const { route, state } = game;
  return (
    <li class="entry-row">
      <span>
        <a href={makeLink(route)}>{nameOf(game)}</a>{" "}
        <span class="aside">{counted(state.clues.length, "move")}</span>
      </span>
      {/* Starting a daily hand afresh would let its score be improved. */}
      {!route.daily && (
        <ConfirmButton
          label="Discard"
          fullLabel={`Discard: ${nameOf(game)}`}
          question="Discard this game's moves and pencil marks?"
          onConfirm={() => restartGame(route)}
        />
      )}
    </li>
  );
}

function OtherGames({ route }: { route: Route }) {
  const others = unfinishedGames().filter((game) => makeLink(game.route) !== makeLink(route));
  return (
    <Panel title="Other hands">
      {others.length > 0 && (
        <ul aria-label="Unfinished games">
          {others.map((game) => (
            <UnfinishedGame key={makeLink(game.route)} game={game} />
          ))}
        </ul>
      )}
      <SeedForm seed={route.seed} onSeed={dealFrom} />
    </Panel>
  );
}

export function SleuthScreen({ route: asked }: { route: Route }) {
  const [route] = useState(() => resolveRoute(asked));
  const [isNewcomer] = useState(
    () => !allGames().some((game) => isHard(game.route) === isHard(route)),
  );
  useLayoutEffect(() => replaceRoute(route), [route]);
  // The game is read from storage each time, so that two tabs play it as one.
  useLayoutEffect(setAsideDamagedGames);
  const game = recallGame(route);
  const lead = (route.seed === undefined || isPractice(game)) && nameOf(game);
  return (
    <>
      <Patterns />
      <Heading title="Sleuth" lead={lead}>
        <Button onClick={newHand}>New hand</Button>
        {/* It stays on a daily hand too, since midnight may pass while that is open. */}
        <a class="button small" href={makeLink({ screen: "sleuth", daily: "today" })}>
          Today's hand
        </a>
        <a class="button small" href={makeLink({ screen: "sleuth", hard: "yes" })}>
          Hard dealer
        </a>
      </Heading>
      <div class="sleuth">
        <Rules isOpenAtFirst={isNewcomer} hard={isHard(route)} />
        <CardTable game={game} onNewHand={newHand}>
          <OtherGames route={route} />
        </CardTable>
      </div>
    </>
  );
}
