// Passing a game on: its seed, its link, or its result.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce, notify } from "../shell/notices.tsx";
import { address } from "../shell/router.ts";
import { Form, TextField } from "./form.tsx";

const COPIED_MS = 2000;

interface ShareProps {
  label: string;
  class: string;
  text(): string;
  /** On a phone or tablet, offer the system's ways of sharing, where it has them. */
  hasSheet?: boolean;
}

/** Copies its text. */
export function ShareButton({ label, class: kind, text, hasSheet }: ShareProps) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), isCopied ? COPIED_MS : 0);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const share = async () => {
    try {
      const isTouch = matchMedia("(pointer: coarse)").matches;
      if (hasSheet && isTouch && navigator.share) return await navigator.share({ text: text() });
      await navigator.clipboard.writeText(text());
      setCopied(true);
      announce("Copied.");
    } catch (error) {
      const wasCancelled = (error as Error).name === "AbortError";
      if (!wasCancelled) notify(`The browser would not share that, so here it is:\n${text()}`);
    }
  };
  return (
    <button type="button" class={kind} onClick={share}>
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
      <ShareButton label="Copy link" class="small" text={address} />
    </Form>
  );
}
