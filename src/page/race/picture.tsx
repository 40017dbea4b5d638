// The race's picture on the first screen.
import { PAWN } from "./track.tsx";

const RUNNERS = [
  { x: 104, y: 14, colour: "blue" },
  { x: 40, y: 44, colour: "red" },
  { x: 128, y: 74, colour: "red" },
];

export function RacePicture() {
  return (
    <svg viewBox="0 0 220 140" aria-hidden="true">
      <rect class="picture-track" x="8" y="34" width="204" height="92" rx="8" />
      <path class="picture-chalk" d="M8 65h176M8 95h176" stroke-dasharray="7 6" />
      <path class="picture-flag" d="M184 34v92M200 34v92" stroke-dasharray="8" />
      <path class="picture-flag" d="M192 42v84" stroke-dasharray="8" />
      {RUNNERS.map(({ x, y, colour }) => (
        <g key={y} transform={`translate(${x} ${y})`}>
          <path class="picture-chalk" d="M-4 28h-14M-6 35h-22" />
          <path class={`pawn team-${colour}`} d={PAWN} transform="scale(1.55) rotate(6)" />
        </g>
      ))}
    </svg>
  );
}
