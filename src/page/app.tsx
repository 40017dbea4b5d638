// The whole parlour: the way between its screens, and the screen that the link names.
import { useLayoutEffect } from "preact/hooks";
import { AdventureScreen } from "./adventure/screen.tsx";
import { AuthorScreen } from "./author/screen.tsx";
import { Frame } from "./frame/frame.tsx";
import { HomeScreen } from "./home.tsx";
import { RaceScreen } from "./race/screen.tsx";
import { makeLink, type Screen } from "./shell/link.ts";
import { useRedraws } from "./shell/redraw.ts";
import { visit } from "./shell/router.ts";
import { SleuthScreen } from "./sleuth/screen.tsx";

const SCREENS = {
  home: HomeScreen,
  race: RaceScreen,
  adventure: AdventureScreen,
  author: AuthorScreen,
  sleuth: SleuthScreen,
};

const GAMES = [
  ["race", "Race"],
  ["adventure", "Adventure"],
  ["sleuth", "Sleuth"],
  ["author", "Workshop"],
] as const;

function Navigation({ screen }: { screen: Screen }) {
  return (
    <nav aria-label="Games">
      <a class="wordmark" href={makeLink({ screen: "home" })}>
        Parlour
      </a>
      {GAMES.map(([game, name]) => (
        <a
          key={game}
          class="game-link"
          href={makeLink({ screen: game })}
          aria-current={game === screen}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

export function App() {
  useRedraws();
  const { route, count } = visit;
  useLayoutEffect(() => {
    // A new screen is read from its heading, as a new page would be.
    if (count <= 1) return;
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }, [count]);

  const Current = SCREENS[route.screen];
  return (
    <Frame masthead={<Navigation screen={route.screen} />} screenKey={count}>
      <Current route={route} />
    </Frame>
  );
}
