// A racer's playing piece, in the colour of the text around it.

export const PAWN =
  "M12 1a5 5 0 0 0-3 9c-2 .4-2 2.6 0 3 0 5-2 8-5 11-1.5 1.5-1 4 1 4h14c2 0 2.5-2.5 1-4-3-3-5-6-5-11 2-.4 2-2.6 0-3a5 5 0 0 0-3-9z";

export function Pawn({ colour = "" }: { colour?: string | undefined }) {
  return (
    <svg class={`pawn team-${colour}`} viewBox="0 0 24 29" aria-hidden="true">
      <path d={PAWN} />
    </svg>
  );
}
