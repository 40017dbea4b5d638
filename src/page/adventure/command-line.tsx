// The line on which commands are typed. The arrows bring back earlier ones, and Tab completes.
import { useRef, useState } from "preact/hooks";
import { Form, TextField } from "../parts/form.tsx";
import { announce } from "../shell/notices.tsx";

interface Props {
  complete(line: string): string[];
  onSend(line: string): void;
}

export function CommandLine({ complete, onSend }: Props) {
  const [line, setLine] = useState("");
  const earlier = useRef({ lines: [] as string[], at: 0, unsent: "" }).current;

  const send = () => {
    if (line.trim() !== "") earlier.lines.push(line);
    earlier.at = earlier.lines.length;
    setLine("");
    onSend(line);
  };
  const browse = (by: number) => {
    if (earlier.at === earlier.lines.length) earlier.unsent = line;
    earlier.at = Math.max(0, Math.min(earlier.at + by, earlier.lines.length));
    setLine(earlier.lines[earlier.at] ?? earlier.unsent);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      browse(event.key === "ArrowUp" ? -1 : 1);
    }
    if (event.key !== "Tab" || event.shiftKey || !/\S$/.test(line)) return;
    // Unless there is just one way to finish the word, Tab moves on as it does everywhere else.
    const [only, ...others] = complete(line);
    if (only === undefined || others.length > 0 || only.trim() === line.trim()) return;
    event.preventDefault();
    setLine(only);
    announce(only);
  };
  return (
    <Form class="one-line command-line" onSubmit={send}>
      <TextField
        isLabelUnseen
        label="Command"
        placeholder="What do you do?"
        enterKeyHint="send"
        value={line}
        onText={setLine}
        onKeyDown={onKeyDown}
      />
      <button type="submit" class="primary small">
        Do it
      </button>
    </Form>
  );
}
