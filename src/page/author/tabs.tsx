// A row of tabs. As is usual, it is one stop for the Tab key, and the arrows move within it.
import type { ComponentChildren } from "preact";

interface Props<Name extends string> {
  names: readonly Name[];
  current: Name;
  /** A remark to follow a tab's name. */
  badges: Partial<Record<Name, ComponentChildren>>;
  onChoose(name: Name): void;
}

/** The attributes of the panel that a tab shows. Panels stay in the page, so they keep their state. */
export const tabPanel = (name: string, current: string) => ({
  id: `panel-${name}`,
  role: "tabpanel" as const,
  "aria-labelledby": `tab-${name}`,
  hidden: name !== current,
});

export const focusTab = (name: string) => document.getElementById(`tab-${name}`)?.focus();

export function Tabs<Name extends string>({ names, current, badges, onChoose }: Props<Name>) {
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = names.at((names.indexOf(current) + step) % names.length) as Name;
    onChoose(next);
    focusTab(next);
  };
  return (
    <div class="tabs" role="tablist" aria-label="Workshop" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === current}
          aria-controls={`panel-${name}`}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name} {badges[name]}
        </button>
      ))}
    </div>
  );
}
