// The counters that make a move. One or two make a question, and all three a guess.
import { PROPERTIES, type Property, VALUES } from "../../sleuth/card.ts";
import { type Move, moveAbout, propertiesOf, type Question } from "../../sleuth/question.ts";
import { Button } from "../parts/button.tsx";
import { PipIcon } from "./cards.tsx";
import { phraseMove } from "./phrases.ts";

interface Props {
  subject: Question;
  onSubject(subject: Question): void;
  onMove(move: Move): void;
}

function Counters({
  property,
  subject,
  onSubject,
}: Omit<Props, "onMove"> & { property: Property }) {
  return (
    <fieldset class="counters" aria-label={property}>
      {VALUES[property].map((value) => {
        const isChosen = subject[property] === value;
        const toggle = () => onSubject({ ...subject, [property]: isChosen ? undefined : value });
        return (
          <button
            key={value}
            type="button"
            class="counter"
            aria-pressed={isChosen}
            onClick={toggle}
          >
            {typeof value === "number" ? (
              <b>{value}</b>
            ) : (
              <>
                <PipIcon subject={{ colour: subject.colour, [property]: value }} />
                {value.toLowerCase()}
              </>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Picker({ subject, onSubject, onMove }: Props) {
  const move = propertiesOf(subject).length > 0 ? moveAbout(subject) : undefined;
  return (
    <div class="picker">
      {PROPERTIES.map((property) => (
        <Counters key={property} property={property} subject={subject} onSubject={onSubject} />
      ))}
      <Button class="primary move" onClick={move && (() => onMove(move))}>
        {move ? phraseMove(move) : "Pick one or two to ask, or three to guess"}
      </Button>
    </div>
  );
}
