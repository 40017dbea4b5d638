// One team in the field's form.
import { Field } from "../parts/form.tsx";
import type { TeamEntry } from "./entries.ts";
import { Pawn } from "./pawn.tsx";

interface Props {
  team: TeamEntry;
  place: number;
  colour: string | undefined;
  onChange(team: TeamEntry): void;
  onEarlier: (() => void) | undefined;
  onRemove: (() => void) | undefined;
}

export function TeamRow({ team, place, colour, onChange, onEarlier, onRemove }: Props) {
  const box = (key: "name" | "min" | "max" | "count") => ({
    value: team[key],
    onText: (text: string) => onChange({ ...team, [key]: text }),
  });
  return (
    <fieldset class="team" aria-label={`Team ${place}`}>
      <Pawn colour={colour} />
      <Field class="team-name" label="Name" {...box("name")} />
      <div class="team-numbers">
        <Field label="Step from" inputMode="numeric" {...box("min")} />
        <Field label="Step to" inputMode="numeric" {...box("max")} />
        <Field label="Racers" inputMode="numeric" placeholder="1" {...box("count")} />
      </div>
      <div class="team-moves">
        <button
          type="button"
          class="small"
          title="Walk earlier"
          aria-label="Walk earlier"
          aria-disabled={!onEarlier}
          onClick={onEarlier}
        >
          ↑
        </button>
        <button
          type="button"
          class="small"
          title="Remove"
          aria-label="Remove"
          aria-disabled={!onRemove}
          onClick={onRemove}
        >
          ×
        </button>
      </div>
    </fieldset>
  );
}
