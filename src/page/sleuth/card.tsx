// A card, face up or face down, and the small picture of a question.
import type { Face } from "../../sleuth/card.ts";
import type { Question } from "../../sleuth/question.ts";
import { phrase } from "./phrases.ts";
import { inkOf, Pip } from "./pip.tsx";

/** For each number, how much its pips are enlarged, and where their centres lie. */
const LAYOUTS = [
  { scale: 2.3, xs: [50], ys: [68] },
  { scale: 1.65, xs: [50, 50], ys: [46, 91] },
  { scale: 1.4, xs: [50, 30, 70], ys: [48, 88, 88] },
  { scale: 1.4, xs: [30, 70, 30, 70], ys: [50, 50, 90, 90] },
];

const Stock = () => <rect class="card-stock" x="0.5" y="0.5" width="99" height="139" rx="8" />;

export function CardFace({ face }: { face: Face }) {
  const { scale = 1, xs = [], ys = [] } = LAYOUTS[face.number - 1] ?? {};
  return (
    <svg
      class={`card face-up ${inkOf(face)}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={phrase(face)}
    >
      <Stock />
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

/** It is handed nothing, so every back is the same. */
export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 140" role="img" aria-label="A card, face down">
      <Stock />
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
export function Sketch({ subject }: { subject: Question }) {
  const hasPip = Boolean(subject.colour ?? subject.shape);
  const isCrowded = hasPip && subject.number !== undefined;
  return (
    <svg class={`card ${inkOf(subject)}`} viewBox="0 0 100 140" aria-hidden="true">
      <Stock />
      <text x="50" y={isCrowded ? 54 : 96} font-size={isCrowded ? 58 : 76}>
        {subject.number}
      </text>
      {hasPip && (
        <Pip subject={subject} transform={`translate(14 ${isCrowded ? 61 : 34}) scale(3)`} />
      )}
    </svg>
  );
}
