// How cards are drawn: their pips, faces and backs, and the small picture of a question.
import type { Face, Shape } from "../../sleuth/card.ts";
import type { Question } from "../../sleuth/question.ts";
import { phrase } from "./phrases.ts";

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

const inkOf = ({ colour }: Question) => `ink-${colour?.toLowerCase() ?? "any"}`;

/** The four colours' fills, which pips refer to by id. Draw it once on any screen that has pips. */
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

/** One symbol on a card. Its outline takes its colour from the `ink-` class of the drawing around it. */
function Pip({ subject, transform }: { subject: Question; transform?: string }) {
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

/** For each number, how much its pips are enlarged, and where their centres lie. */
const LAYOUTS = [
  { scale: 2.3, xs: [50], ys: [68] },
  { scale: 1.65, xs: [50, 50], ys: [46, 91] },
  { scale: 1.4, xs: [50, 30, 70], ys: [48, 88, 88] },
  { scale: 1.4, xs: [30, 70, 30, 70], ys: [50, 50, 90, 90] },
];

const BlankCard = () => <rect class="card-stock" x="0.5" y="0.5" width="99" height="139" rx="8" />;

export function CardFace({ face }: { face: Face }) {
  const { scale = 1, xs = [], ys = [] } = LAYOUTS[face.number - 1] ?? {};
  return (
    <svg
      class={`card face-up ${inkOf(face)}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={phrase(face)}
    >
      <BlankCard />
      <text x="14" y="23" font-size="21">
        {face.number}
      </text>
      {xs.map((x, at) => (
        <Pip
          key={`${x} ${ys[at]}`}
          subject={face}
          transform={`translate(${x} ${ys[at]}) scale(${scale}) translate(-12 -12)`}
        />
      ))}
      <text class="card-name" x="50" y="129">
        {`${face.colour} ${face.shape}`.toLowerCase()}
      </text>
    </svg>
  );
}

/** It takes no card, so nothing in the page can give the hand away. */
export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 140" role="img" aria-label="A card, face down">
      <BlankCard />
      <rect class="card-back" x="5" y="5" width="90" height="130" rx="5" />
      <g class="card-gilt">
        <rect x="10" y="10" width="80" height="120" rx="2" />
        <path
          stroke-width=".5"
          d="M10 40l20-30 60 90-20 30-60-90M90 40 70 10l-60 90 20 30 60-90M10 70l40-60 40 60-40 60zM10 10l80 120M90 10 10 130"
        />
      </g>
      <g class="card-seal">
        <circle cx="50" cy="70" r="20" stroke="currentColor" />
        <text x="49" y="80">
          ?
        </text>
      </g>
    </svg>
  );
}

/** As much of a card as `subject` names, drawn to be read when small. */
export function QuestionIcon({ subject }: { subject: Question }) {
  const hasPip = Boolean(subject.colour ?? subject.shape);
  const isCrowded = hasPip && subject.number !== undefined;
  return (
    <svg class={`card ${inkOf(subject)}`} viewBox="0 0 100 140" aria-hidden="true">
      <BlankCard />
      <text x="50" y={isCrowded ? 54 : 96} font-size={isCrowded ? 58 : 76}>
        {subject.number}
      </text>
      {hasPip && (
        <Pip subject={subject} transform={`translate(14 ${isCrowded ? 61 : 34}) scale(3)`} />
      )}
    </svg>
  );
}

const FAN = [
  { angle: -21, card: <CardFace face={{ colour: "BLUE", shape: "DIAMOND", number: 2 }} /> },
  { angle: 21, card: <CardFace face={{ colour: "GREEN", shape: "HEXAGON", number: 3 }} /> },
  { angle: 0, card: <CardBack /> },
];

/** Sleuth's picture on the first screen. */
export function FanPicture() {
  return (
    <>
      <Patterns />
      <svg viewBox="0 0 220 140" aria-hidden="true">
        {FAN.map(({ angle, card }) => (
          <g key={angle} transform={`rotate(${angle} 110 215)`}>
            <svg x="73" y="10" width="74" height="104" aria-hidden="true">
              {card}
            </svg>
          </g>
        ))}
      </svg>
    </>
  );
}
