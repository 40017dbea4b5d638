// The form that sets who races and how far. Each change that makes sense takes effect at once.
import { useState } from "preact/hooks";
import { parseRules, type TypedRules } from "../../race/parse.ts";
import type { Rules } from "../../race/rules.ts";
import { Field, tryReading } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { asTyped, type Entries, entriesFor, newTeam, type TeamEntry } from "./entries.ts";
import { TeamRow } from "./team-row.tsx";
import type { Colours } from "./track.tsx";

const EXAMPLES: Record<string, TypedRules> = {
  Classic: {},
  Marathon: { distance: "1000" },
  "Reds first": { racer: ["RedPlayer:1-10x3", "BluePlayer:4-8x3"] },
  "Tortoise and hare": { racer: ["Tortoise:3-4", "Hare:0-7"] },
};

interface Props {
  rules: Rules;
  colours: Colours;
  onRules(rules: TypedRules): void;
}

export function FieldEditor({ rules, colours, onRules }: Props) {
  const [entries, setEntries] = useState(() => entriesFor(rules));
  const [refusal, setRefusal] = useState<string>();

  const change = (changes: Partial<Entries>, typed = asTyped({ ...entries, ...changes })) => {
    const { value, refusal } = tryReading(() => parseRules(typed));
    setEntries({ ...entries, ...changes });
    setRefusal(refusal);
    if (value) onRules(typed);
  };
  const { teams } = entries;
  const setTeams = (next: TeamEntry[]) => change({ teams: next });

  return (
    <Panel title="The field" class="field-editor">
      <div class="row">
        {Object.entries(EXAMPLES).map(([name, typed]) => (
          <button
            key={name}
            type="button"
            class="small"
            onClick={() => change(entriesFor(parseRules(typed)), typed)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="course">
        <Field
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
          colour={colours.get(team.name.trim())}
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
        <span class="aside">Teams walk in this order.</span>
      </div>
    </Panel>
  );
}
