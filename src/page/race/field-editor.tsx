// The form that sets who races and how far. Each change that makes sense takes effect at once.
import { useState } from "preact/hooks";
import { foldName } from "../../common/text.ts";
import { joinTeam, parseRules, splitTeam, type TypedRules, tidyName } from "../../race/parse.ts";
import { DISTANCE } from "../../race/players.ts";
import { TextField, tryReading } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { type Colours, Pawn } from "./track.tsx";

/** Rules as a link holds them, with each team as one piece of text. */
export type LinkRules = Omit<TypedRules, "racer"> & { racer?: readonly string[] };

/** What is in one team's boxes. It may not make sense yet. */
interface TeamEntry {
  /** Follows the team as it is renamed or moved. */
  readonly id: number;
  readonly name: string;
  readonly steps: string;
  /** Empty for a lone racer with no number after its name. */
  readonly count: string;
}

interface Entries {
  readonly teams: readonly TeamEntry[];
  readonly distance: string;
  readonly finish: string;
}

const ORDINARY_TEAMS = ["BluePlayer:4-8x3", "RedPlayer:1-10x3"];
const NEW_TEAMS = ["Green", "Yellow", "Magenta", "Cyan"];

const EXAMPLES: Record<string, LinkRules> = {
  Classic: {},
  Marathon: { distance: "1000" },
  "Reds first": { racer: ORDINARY_TEAMS.toReversed() },
  "Tortoise and hare": { racer: ["Tortoise:3-4", "Hare:0-7"] },
  Dice: { racer: ["Two dice:2d6", "One die:d13", "Leaper:0,0,21"] },
};

function entriesFor(typed: LinkRules): Entries {
  const teams = (typed.racer ?? ORDINARY_TEAMS).map((text, id) => {
    const { name, steps, count = "" } = splitTeam(text);
    return { id, name, steps, count };
  });
  return { teams, distance: typed.distance ?? `${DISTANCE}`, finish: parseRules(typed).finish };
}

/** Each box is checked by itself, so that a refusal speaks of that box. @throws InputError */
function readEntries({ teams, distance, finish }: Entries): LinkRules {
  const racer = teams.map(({ name, steps, count }) => ({
    name,
    steps,
    count: count.trim() || undefined,
  }));
  parseRules({ racer, distance, finish });
  return { racer: racer.map(joinTeam), distance, finish: finish === "over" ? undefined : finish };
}

function newTeam(teams: readonly TeamEntry[]): TeamEntry {
  const id = Math.max(...teams.map((team) => team.id)) + 1;
  const name = NEW_TEAMS.find((each) =>
    teams.every((team) => foldName(team.name) !== foldName(each)),
  );
  return { id, name: name ?? `Walker ${id + 1}`, steps: "0-12", count: "" };
}

/** It is disabled if it has no `onClick`. */
function IconButton({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: string;
  onClick?: () => void;
}) {
  return (
    <button
      type="button"
      class="small"
      title={label}
      aria-label={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      {icon}
    </button>
  );
}

interface RowProps {
  team: TeamEntry;
  place: number;
  colour: string | undefined;
  onChange(team: TeamEntry): void;
  onEarlier: (() => void) | undefined;
  onRemove: (() => void) | undefined;
}

function TeamRow({ team, place, colour, onChange, onEarlier, onRemove }: RowProps) {
  const box = (key: "name" | "steps" | "count") => ({
    value: team[key],
    onText: (text: string) => onChange({ ...team, [key]: text }),
  });
  return (
    <fieldset class="team" aria-label={`Team ${place}`}>
      <Pawn colour={colour} />
      <TextField class="team-name" label="Name" {...box("name")} />
      <div class="team-numbers">
        <TextField label="Steps" {...box("steps")} />
        <TextField label="Racers" inputMode="numeric" placeholder="1" {...box("count")} />
      </div>
      <div class="team-moves">
        <IconButton label="Walk earlier" icon="↑" onClick={onEarlier} />
        <IconButton label="Remove" icon="×" onClick={onRemove} />
      </div>
    </fieldset>
  );
}

interface Props {
  typed: LinkRules;
  colours: Colours;
  /** Given the new rules after each change, or nothing if the form has a mistake. */
  onChange(rules: LinkRules | undefined): void;
}

export function FieldEditor({ typed, colours, onChange }: Props) {
  const [entries, setEntries] = useState(() => entriesFor(typed));
  const [refusal, setRefusal] = useState<string>();

  const change = (changes: Partial<Entries>, example?: LinkRules) => {
    const next = { ...entries, ...changes };
    const { value, refusal } = tryReading(() => example ?? readEntries(next));
    setEntries(next);
    setRefusal(refusal);
    onChange(value);
  };
  const { teams } = entries;
  const setTeams = (next: TeamEntry[]) => change({ teams: next });

  return (
    <Panel title="The field" class="field-editor">
      <div class="row">
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button
            key={name}
            type="button"
            class="small"
            onClick={() => change(entriesFor(example), example)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="course">
        <TextField
          label="Distance in miles"
          inputMode="numeric"
          value={entries.distance}
          onText={(distance) => change({ distance })}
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
      </div>
      {teams.map((team, at) => (
        <TeamRow
          key={team.id}
          team={team}
          place={at + 1}
          colour={colours.get(tidyName(team.name))}
          onChange={(next) => setTeams(teams.with(at, next))}
          onEarlier={
            at > 0 ? () => setTeams(teams.toSpliced(at, 1).toSpliced(at - 1, 0, team)) : undefined
          }
          onRemove={teams.length > 1 ? () => setTeams(teams.toSpliced(at, 1)) : undefined}
        />
      ))}
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <div class="row">
        <button
          type="button"
          class="small add-team"
          onClick={() => setTeams([...teams, newTeam(teams)])}
        >
          Add a team
        </button>
      </div>
      <p class="aside">
        Teams walk in this order. Steps are a range (4-8), dice (2d6, d8+1) or a list of equally
        likely steps (0,0,20).
      </p>
    </Panel>
  );
}
