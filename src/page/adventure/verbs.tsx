// The verbs of an item or a room, and then the second item or the word that one of them asks for.
import { useState } from "preact/hooks";
import type { Action, VerbAction } from "../../adventure/rules/action.ts";
import { Field, Form } from "../parts/form.tsx";
import { Chip, ChipRow } from "./chips.tsx";
import type { Offer } from "./offers.ts";

type Details = Pick<VerbAction, "with" | "about">;

const asksMore = ({ partners, takesTopic }: Offer) => partners.length > 0 || takesTopic;

function FollowUp({ offer, onDone }: { offer: Offer; onDone(details: Details): void }) {
  const [topic, setTopic] = useState("");
  return (
    <>
      {offer.takesTopic && (
        <Form class="one-line" onSubmit={() => onDone(topic.trim() ? { about: topic.trim() } : {})}>
          <Field
            isLabelUnseen
            label="Word or topic"
            placeholder="a word or topic"
            value={topic}
            onText={setTopic}
          />
          <button type="submit" class="chip">
            Try it
          </button>
        </Form>
      )}
      {offer.partners.map(({ name }) => (
        <Chip key={name} onTap={() => onDone({ with: name })}>
          + {name}
        </Chip>
      ))}
      {!offer.takesTopic && <Chip onTap={() => onDone({})}>by itself</Chip>}
    </>
  );
}

interface Props {
  /** The item whose verbs these are, unless they are the room's. */
  item: string | undefined;
  offers: readonly Offer[];
  onAct(action: Action): void;
}

export function Verbs({ item, offers, onAct }: Props) {
  const [verb, setVerb] = useState<string>();
  const begun = offers.find((offer) => offer.verb === verb);
  if (begun) {
    const finish = (details: Details) => {
      setVerb(undefined);
      onAct({ ...begun.action, ...details });
    };
    return (
      <ChipRow class="verbs" label={`${begun.verb} ${item ?? ""}`.trim()}>
        <FollowUp offer={begun} onDone={finish} />
        <Chip onTap={() => setVerb(undefined)}>cancel</Chip>
      </ChipRow>
    );
  }
  return (
    <ChipRow class="verbs" label={item ?? "Do"}>
      {offers.map((offer) => (
        <Chip
          key={offer.verb}
          onTap={() => (asksMore(offer) ? setVerb(offer.verb) : onAct(offer.action))}
        >
          {asksMore(offer) ? `${offer.verb}…` : offer.verb}
        </Chip>
      ))}
    </ChipRow>
  );
}
