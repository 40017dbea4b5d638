// The form that sets who races and how far. Each change that makes sense takes effect at once.

import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { tryReading } from "../../common/input-error.ts";
import { parseName, type TypedRules } from "../../race/parse.ts";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { addStep } from "../shell/router.ts";
import {
  type Entries,
  entriesFor,
  newTeam,
  ORDINARY_TEAMS,
  readEntries,
  type TeamEntry,
} from "./entries.ts";
import { type Colours, Pawn } from "./track.tsx";

const PRESETS = Object.entries<TypedRules>({
  Classic: {},
  Marathon: { distance: "1000" },
  "Reds first": { racer: ORDINARY_TEAMS.toReversed() },
  "Tortoise and hare": { racer: ["Tortoise:3-4", "Hare:0-7"] },
  Dice: { racer: ["Two dice:2d6", "One die:d13", "Leaper:0,0,21"] },
});

const isPreset = (entries: Entries) =>
  PRESETS.some(([, rules]) => JSON.stringify(entriesFor(rules)) === JSON.stringify(entries));

const BOXES = ["name", "steps", "count"] as const;
type Box = (typeof BOXES)[number];

/** The attributes that tie a box to its refusal. */
const refusedBy = (id: string, refusal: string | undefined) => ({
  "aria-invalid": refusal !== undefined,
  "aria-describedby": id,
});

const Refusal = ({ id, text }: { id?: string; text: string | undefined }) => (
  <p class="refusal" role="alert" id={id}>
    {text}
  </p>
);

interface RowProps {
  team: TeamEntry;
  place: number;
  colours: Colours;
  refusals: Partial<Record<Box, string>> | undefined;
  onChange(team: TeamEntry): void;
  onEarlier: (() => void) | undefined;
  onRemove: (() => void) | undefined;
}

function TeamRow({ team, place, colours, refusals, onChange, onEarlier, onRemove }: RowProps) {
  const id = useId();
  const box = (key: Box) => ({
    value: team[key],
    onText: (text: string) => onChange({ ...team, [key]: text }),
    ...refusedBy(id + key, refusals?.[key]),
  });
  return (
    <fieldset class="team" aria-label={`Team ${place}`}>
      <Pawn colour={tryReading(() => colours.get(parseName(team.name))).value} />
      <TextField class="team-name" label="Name" {...box("name")} />
      <div class="team-numbers">
        <TextField label="Steps" {...box("steps")} />
        <TextField label="Racers" inputMode="numeric" placeholder="1" {...box("count")} />
      </div>
      <div class="team-moves">
        <Button title="Walk earlier" aria-label="Walk earlier" onClick={onEarlier}>
          ↑
        </Button>
        <Button title="Remove" aria-label="Remove" onClick={onRemove}>
          ×
        </Button>
      </div>
      {BOXES.map((key) => (
        <Refusal key={key} id={id + key} text={refusals?.[key]} />
      ))}
    </fieldset>
  );
}

interface Props {
  typed: TypedRules;
  colours: Colours;
  /** Given the new rules after each change, or nothing if the form has a mistake. */
  onChange(rules: TypedRules | undefined): void;
  children: ComponentChildren;
}

export function FieldEditor({ typed, colours, onChange, children }: Props) {
  const [entries, setEntries] = useState(() => entriesFor(typed));
  /** The user's own fields that a preset or a removal has replaced, the latest last. */
  const [replaced, setReplaced] = useState<readonly Entries[]>([]);
  const { boxes, whole } = useMemo(() => readEntries(entries), [entries]);
  const { teams } = entries;
  const id = useId();

  const change = (changes: Partial<Entries>, preset?: TypedRules) => {
    const next = { ...entries, ...changes };
    setEntries(next);
    onChange(preset ?? readEntries(next).rules);
  };
  const replace: typeof change = (changes, preset) => {
    if (!isPreset(entries)) {
      setReplaced([...replaced, entries]);
      addStep();
    }
    change(changes, preset);
  };
  const goBack = () => {
    change(replaced.at(-1) ?? {});
    setReplaced(replaced.slice(0, -1));
  };
  const moveUp = (team: TeamEntry, at: number) =>
    change({ teams: teams.toSpliced(at, 1).toSpliced(at - 1, 0, team) });

  return (
    <Panel
      title="The field"
      class="field-editor"
      beside={<Button onClick={replaced.length > 0 ? goBack : undefined}>Back to my field</Button>}
    >
      <div class="row">
        {PRESETS.map(([name, preset]) => (
          <Button key={name} onClick={() => replace(entriesFor(preset), preset)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="course">
        <TextField
          label="Distance in miles"
          inputMode="numeric"
          value={entries.distance}
          onText={(distance) => change({ distance })}
          {...refusedBy(id, boxes.distance)}
        />
        <label class="field">
          <span>The winner must</span>
          <select
            value={entries.finish}
            onChange={(event) => change({ finish: event.currentTarget.value })}
          >
            <option value="over">go over it</option>
            <option value="reach">just reach it</option>
          </select>
        </label>
        <Refusal id={id} text={boxes.distance} />
      </div>
      {teams.map((team, at) => (
        <TeamRow
          key={team.id}
          team={team}
          place={at + 1}
          colours={colours}
          refusals={boxes.teams[at]}
          onChange={(next) => change({ teams: teams.with(at, next) })}
          onEarlier={at > 0 ? () => moveUp(team, at) : undefined}
          onRemove={teams.length > 1 ? () => replace({ teams: teams.toSpliced(at, 1) }) : undefined}
        />
      ))}
      <Refusal text={whole} />
      <div class="row">
        <Button onClick={() => change({ teams: [...teams, newTeam(teams)] })}>Add a team</Button>
      </div>
      <p class="aside">
        Teams walk in this order. Steps are a range (4-8), dice (2d6, d8+d4, d6+1), a list of
        equally likely steps (0,0,20) or one number.
      </p>
      {children}
    </Panel>
  );
}
