// A screen's heading, which also names the browser's tab.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

interface Props {
  title: string;
  lead?: ComponentChildren;
  /** Controls to set beside it. */
  children?: ComponentChildren;
}

export function Heading({ title, lead, children }: Props) {
  useTitle(`${title} · Parlour`);
  return (
    <div class="heading">
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
