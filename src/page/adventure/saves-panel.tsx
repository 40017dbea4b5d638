// Named saves, by tapping. What is typed in the box is a name, never a command.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../../adventure/play/game.ts";
import type { OwnedSaves } from "../../adventure/play/owned-saves.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Form, TextField } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { reveal } from "../parts/reveal.ts";
import { useStorage } from "../shell/storage.ts";

interface Props {
  saves: OwnedSaves;
  onTap(command: string): Reply;
}

export function SavesPanel({ saves, onTap }: Props) {
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState("");
  const answerRef = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => reveal(answerRef.current), [answer]);
  useStorage();
  const names = saves.names();
  const run = (word: "save" | "restore", argument: string) => {
    const { messages } = onTap(`${word} ${argument}`.trim());
    // On a phone the story is a screen away, so the answer is shown here too.
    setAnswer(messages.flatMap(({ kind, text }) => (kind === "aside" ? text : [])).join(" "));
  };
  return (
    <Panel title="Saves" class="saves">
      <Form class="one-line" onSubmit={() => run("save", typed.trim())}>
        <TextField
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
      {answer && (
        <p class="aside" ref={answerRef}>
          {answer}
        </p>
      )}
      {names.length > 0 && (
        <ul>
          {names.map((name) => (
            <li key={name} class="entry-row">
              <span>
                {name}{" "}
                {!saves.has(name) && <span class="aside">from another world with this title</span>}
              </span>
              <button
                type="button"
                class="small"
                aria-label={`Restore ${name}`}
                onClick={() => run("restore", name)}
              >
                Restore
              </button>
              {saves.has(name) && (
                <ConfirmButton
                  label="Delete"
                  fullLabel={`Delete ${name}`}
                  question={`Delete the save “${name}”?`}
                  onConfirm={() => saves.remove(name)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
