// A sheet of paper with a heading.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  class?: string;
  /** A control or remark to set beside the heading. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, class: kind = "", beside, children }: Props) {
  const id = useId();
  return (
    <section class={`panel ${kind}`} aria-labelledby={id} data-focus-fallback="h2">
      <div class="panel-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {beside}
      </div>
      {children}
    </section>
  );
}
