// The symbols on the cards, and the patterns that they are filled with.
import type { Shape } from "../../sleuth/card.ts";
import type { Question } from "../../sleuth/question.ts";

/** Each fits a square of 24. The diamond is a cut stone, so that it cannot pass for the rhombus. */
const OUTLINES: Record<Shape, string> = {
  HEXAGON: "M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z",
  CIRCLE: "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20z",
  DIAMOND: "M6 3h12l5 6.5L12 22.5 1 9.5z",
  RHOMBUS: "M8 5h15.3L16 19H.7z",
};
const FACETS = "M1 9.5h22M6 3l2 6.5 4 13 4-13L18 3M8 9.5 12 3l4 6.5";
/** A dab of paint, for a colour with no shape. */
const DAB = "M3 7q4.5-4 9 0t9 0v10q-4.5 4-9 0t-9 0z";

export const inkOf = ({ colour }: Question) => `ink-${colour?.toLowerCase() ?? "any"}`;

/** To be drawn once on any screen that has pips. */
export function Patterns() {
  const tile = { patternUnits: "userSpaceOnUse", width: 4, height: 4 };
  return (
    <svg class="unseen" aria-hidden="true">
      <pattern id="ink-red" {...tile}>
        <path d="M-1-1h6v6h-6z" fill="#dd4a3e" />
      </pattern>
      <pattern id="ink-blue" {...tile}>
        <path d="M-1-1h6v6h-6z" fill="#cfe2fb" />
        <path d="M-1 1h6v2h-6z" fill="#3474d4" />
      </pattern>
      <pattern id="ink-green" {...tile}>
        <path d="M-1-1h6v6h-6z" fill="#35a05c" />
        <circle cx="2" cy="2" r="1" fill="#e4f6e6" />
      </pattern>
      <pattern id="ink-yellow" {...tile} patternTransform="rotate(45)">
        <path d="M-1-1h6v6h-6z" fill="#fbd43c" />
        <path d="M2 0v4M0 2h4" stroke="#c08f00" stroke-width=".5" />
      </pattern>
    </svg>
  );
}

/** Part of a larger drawing, whose ink gives the outline its colour. */
export function Pip({ subject, transform }: { subject: Question; transform?: string }) {
  const { colour, shape } = subject;
  return (
    <g class="pip" transform={transform}>
      <path d={shape ? OUTLINES[shape] : DAB} fill={colour ? `url(#${inkOf(subject)})` : "none"} />
      {shape === "DIAMOND" && <path d={FACETS} fill="none" stroke-width=".8" />}
    </g>
  );
}

/** A pip by itself. Words beside it must say the same. */
export function PipIcon({ subject }: { subject: Question }) {
  return (
    <svg class={inkOf(subject)} viewBox="0 0 24 24" aria-hidden="true">
      <Pip subject={subject} />
    </svg>
  );
}
