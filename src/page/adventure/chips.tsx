// A labelled row of things to tap.
import type { ComponentChildren } from "preact";

export function ChipRow({
  label,
  class: kind = "",
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <fieldset class={`chip-row ${kind}`} aria-label={label} data-focus-fallback="input, button">
      <span class="chip-label" aria-hidden="true">
        {label}
      </span>
      <div class="chips">{children}</div>
    </fieldset>
  );
}

export function Chip({
  onTap,
  pressed,
  children,
}: {
  onTap(): void;
  pressed?: boolean;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class="chip" aria-pressed={pressed} onClick={onTap}>
      {children}
    </button>
  );
}
