// Sleuth's picture on the first screen: a fan of three cards.
import { CardBack, CardFace } from "./card.tsx";
import { Patterns } from "./pip.tsx";

const FAN = [
  { angle: -21, card: <CardFace face={{ colour: "BLUE", shape: "DIAMOND", number: 2 }} /> },
  { angle: 21, card: <CardFace face={{ colour: "GREEN", shape: "HEXAGON", number: 3 }} /> },
  { angle: 0, card: <CardBack /> },
];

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
