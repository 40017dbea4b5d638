// A box that scrolls by itself, and so must be within the keyboard's reach.
import type { ComponentChildren, Ref } from "preact";

interface Props {
  label: string;
  class: string;
  style?: Record<string, number>;
  boxRef?: Ref<HTMLElement>;
  children: ComponentChildren;
}

export function Scroller({ label, class: kind, style, boxRef, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it only once it has focus.
    <section class={`scroller ${kind}`} aria-label={label} tabIndex={0} ref={boxRef} style={style}>
      {children}
    </section>
  );
}
