// Sleuth's screen: settles which hand the link means, and offers the ways to another.
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { Heading } from "../parts/heading.tsx";
import { SeedForm } from "../parts/sharing.tsx";
import { makeLink, type Route } from "../shell/link.ts";
import { amend, go } from "../shell/router.ts";
import { settle } from "./kept-game.ts";
import { Patterns } from "./pip.tsx";
import { Table } from "./table.tsx";

const dealFrom = (seed: string) => go({ screen: "sleuth", seed });
const newHand = () => dealFrom(freshSeed());

export function SleuthScreen({ route: asked }: { route: Route }) {
  const [route] = useState(() => settle(asked));
  useLayoutEffect(() => amend(route), [route]);
  const { seed, daily } = route;
  return (
    <>
      <Patterns />
      <Heading title="Sleuth" lead={daily && `The daily hand for ${daily}`}>
        <button type="button" class="small" onClick={newHand}>
          New hand
        </button>
        {!daily && (
          <a class="button small" href={makeLink({ screen: "sleuth", daily: "today" })}>
            Daily hand
          </a>
        )}
      </Heading>
      <Table route={route} onNewHand={newHand}>
        <SeedForm seed={seed} onSeed={dealFrom} />
      </Table>
    </>
  );
}
