// Playing without typing: the exits, the things at hand, and what can be done with one of them.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Item } from "../../adventure/item.ts";
import { listedExits, noticedItems } from "../../adventure/play/surroundings.ts";
import type { Action } from "../../adventure/rules/action.ts";
import type { State } from "../../adventure/rules/state.ts";
import type { World } from "../../adventure/rules/world.ts";
import { Chip, ChipRow } from "./chips.tsx";
import { itemOffers, lineFor, roomOffers, topicCommand } from "./offers.ts";
import type { Story } from "./story.ts";
import { Verbs } from "./verbs.tsx";

interface Props {
  world: World;
  state: State;
  onTap: Story["tap"];
}

export function Taps({ world, state, onTap }: Props) {
  const [chosen, setChosen] = useState<Item>();
  const noticed = noticedItems(world, state);
  const item = noticed.find((each) => each === chosen);
  useLayoutEffect(() => {
    // The verbs come after every item, which is a long way by keyboard.
    if (chosen) document.querySelector<HTMLElement>(".verbs button")?.focus();
  }, [chosen]);

  const act = (action: Action) =>
    onTap(lineFor(world, state, action), topicCommand(world, state, action));
  const itemRow = (label: string, items: readonly Item[]) =>
    items.length > 0 && (
      <ChipRow label={label} class="things">
        {items.map((each) => (
          <Chip
            key={each.name}
            pressed={each === item}
            onTap={() => setChosen(each === item ? undefined : each)}
          >
            {each.name}
          </Chip>
        ))}
      </ChipRow>
    );
  const exits = listedExits(world, state);
  return (
    <>
      {exits.length > 0 && (
        <ChipRow label="Go" class="exits">
          {exits.map(({ to, way }) => (
            <Chip key={way ?? to} onTap={() => act({ kind: "go", to: way ?? to })}>
              {to} {way && <small>{way}</small>}
            </Chip>
          ))}
        </ChipRow>
      )}
      {itemRow(
        "Here",
        noticed.filter(({ name }) => !state.inventory.has(name)),
      )}
      {itemRow("Carrying", state.inventory.items.toReversed())}
      <Verbs
        key={item?.name}
        item={item?.name}
        offers={item ? itemOffers(world, state, item) : roomOffers(world, state)}
        onAct={act}
      />
    </>
  );
}
