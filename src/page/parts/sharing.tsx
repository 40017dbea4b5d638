// Passing a game on: its seed, its link, or its result.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce, notify } from "../shell/notices.tsx";
import { Form, TextField } from "./form.tsx";

const COPIED_MS = 2000;

export function CopyButton({ label, text }: { label: string; text(): string }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), isCopied ? COPIED_MS : 0);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
      announce("Copied.");
    } catch {
      notify(`The browser would not copy that, so here it is:\n${text()}`);
    }
  };
  return (
    <button type="button" class="small" onClick={copy}>
      {isCopied ? "Copied" : label}
    </button>
  );
}

interface SeedProps {
  seed: string | undefined;
  onSeed(seed: string): void;
  /** Tells of text that has been typed but not yet used. */
  onTyped?(text: string): void;
}

export function SeedForm({ seed = "", onSeed, onTyped }: SeedProps) {
  const [typed, setTyped] = useState(seed);
  useLayoutEffect(() => setTyped(seed), [seed]);
  const type = (text: string) => {
    setTyped(text);
    onTyped?.(text);
  };
  return (
    <Form class="row seed-form" onSubmit={() => typed !== "" && onSeed(typed)}>
      <TextField class="inline" label="Seed" placeholder="any text" value={typed} onText={type} />
      <button type="submit" class="small" aria-label="Use this seed">
        Use
      </button>
      <CopyButton label="Copy link" text={() => location.href} />
    </Form>
  );
}
