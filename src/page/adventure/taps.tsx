// Playing without typing: the exits, the things at hand, and what can be done with one of them.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../adventure/play/game.ts";
import type { Offer } from "../../adventure/play/offers.ts";
import type { Thing } from "../../adventure/play/view.ts";
import { Button } from "../parts/button.tsx";
import { LineForm } from "../parts/form.tsx";

type OnTap = (command: string) => void;

interface RowProps {
  label: string;
  class: string;
  children: ComponentChildren;
}

/** A labelled row of things to tap. */
export function ChipRow({ label, class: kind, children }: RowProps) {
  return (
    <fieldset class={`chip-row ${kind}`} aria-label={label} data-focus-fallback="input, button">
      <span class="chip-label" aria-hidden="true">
        {label}
      </span>
      <div class="chips">{children}</div>
    </fieldset>
  );
}

export const Chip = (props: ButtonHTMLAttributes) => <Button class="chip" {...props} />;

/** The second item or the word that a verb goes on to ask for. */
function FollowUp({ offer: { command, partners, about }, onTap }: { offer: Offer; onTap: OnTap }) {
  return (
    <>
      {about && (
        <LineForm
          isLabelUnseen
          label="Word or topic"
          placeholder="a word or topic"
          action="Try it"
          onSubmit={(topic) => onTap(topic.trim() ? about(topic.trim()) : (command ?? ""))}
        />
      )}
      {partners.map((partner) => (
        <Chip key={partner.name} onClick={() => onTap(partner.command)}>
          + {partner.displayName}
        </Chip>
      ))}
      {command && !about && <Chip onClick={() => onTap(command)}>by itself</Chip>}
    </>
  );
}

/** The verbs of the thing called `noun`, or else of the room. */
function Verbs({ noun, offers, onTap }: { noun?: string; offers: Offer[]; onTap: OnTap }) {
  const [verb, setVerb] = useState<string>();
  const begun = offers.find((offer) => offer.verb === verb);
  if (begun) {
    const finish = (command: string) => {
      setVerb(undefined);
      onTap(command);
    };
    return (
      <ChipRow key={verb} class="verbs" label={`${begun.verb} ${noun ?? ""}`.trim()}>
        <FollowUp offer={begun} onTap={finish} />
        <Chip onClick={() => setVerb(undefined)}>cancel</Chip>
      </ChipRow>
    );
  }
  return (
    <ChipRow class="verbs" label={noun ?? "Do"}>
      {offers.map(({ verb, command, partners, about }) => {
        const isWhole = command !== undefined && partners.length === 0 && !about;
        return (
          <Chip key={verb} onClick={() => (isWhole ? onTap(command) : setVerb(verb))}>
            {isWhole ? verb : `${verb}…`}
          </Chip>
        );
      })}
    </ChipRow>
  );
}

/** Each thing, followed by what is in or on it, with a note of its state and place. */
function flattened(things: readonly Thing[], place?: string): (Thing & { note: string })[] {
  return things.flatMap((thing) => [
    { ...thing, note: [thing.state, thing.worn && "worn", place].filter(Boolean).join(", ") },
    ...flattened(thing.contents, `${thing.surface ? "on" : "in"} ${thing.displayName}`),
  ]);
}

/** Plain scenery goes last, as a phone shows only the start of a row. */
const rank = ({ fixed, state, contents }: Thing) =>
  Number(fixed && !state && contents.length === 0);

export function Taps({ game, onTap }: { game: Game; onTap: OnTap }) {
  const [chosen, setChosen] = useState<string>();
  const view = game.view();
  const rows = {
    Here: flattened(view.things.toSorted((a, b) => rank(a) - rank(b))),
    Carrying: flattened(view.carried.toReversed()),
  };
  const thing = [...rows.Here, ...rows.Carrying].find(({ name }) => name === chosen);
  useLayoutEffect(() => {
    // The verbs come after every item, which is a long way by keyboard.
    if (chosen) document.querySelector<HTMLElement>(".verbs button")?.focus();
  }, [chosen]);

  return (
    <>
      {view.exits.length > 0 && (
        <ChipRow label="Go" class="exits">
          {view.exits.map((exit) => (
            <Chip key={exit.way ?? exit.destination} onClick={() => onTap(exit.command)}>
              {exit.destination ?? exit.way}{" "}
              {exit.destination && exit.way && <small>{exit.way}</small>}
            </Chip>
          ))}
        </ChipRow>
      )}
      {Object.entries(rows).map(
        ([label, things]) =>
          things.length > 0 && (
            <ChipRow key={label} label={label} class="things">
              {things.map(({ name, displayName, note }) => (
                <Chip
                  key={name}
                  aria-pressed={name === chosen}
                  onClick={() => setChosen(name === chosen ? undefined : name)}
                >
                  {displayName} {note && <small>{note}</small>}
                </Chip>
              ))}
            </ChipRow>
          ),
      )}
      <Verbs
        key={thing?.name}
        noun={thing?.displayName}
        offers={game.offers(thing?.name)}
        onTap={onTap}
      />
    </>
  );
}
