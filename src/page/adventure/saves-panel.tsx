// Named saves, by tapping. Saving and restoring go through the same commands as typing.
import { useState } from "preact/hooks";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Field, Form } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { useStorage } from "../shell/storage.ts";
import type { StoredSaves } from "./stored-saves.ts";

export function SavesPanel({ saves, onTap }: { saves: StoredSaves; onTap(line: string): void }) {
  const [typed, setTyped] = useState("");
  useStorage();
  const names = saves.names();
  return (
    <Panel title="Saves" class="saves">
      <Form class="one-line" onSubmit={() => onTap(`save ${typed}`.trim())}>
        <Field
          isLabelUnseen
          label="Name for the save"
          placeholder="a name, if you like"
          value={typed}
          onText={setTyped}
        />
        <button type="submit" class="small">
          Save
        </button>
      </Form>
      {names.length > 0 && (
        <ul>
          {names.map((name) => (
            <li key={name} class="entry-row">
              <span>{name}</span>
              <button
                type="button"
                class="small"
                aria-label={`Restore ${name}`}
                onClick={() => onTap(`restore ${name}`)}
              >
                Restore
              </button>
              <ConfirmButton
                label="Delete"
                fullLabel={`Delete ${name}`}
                question={`Delete the save “${name}”?`}
                onConfirm={() => saves.remove(name)}
              />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
