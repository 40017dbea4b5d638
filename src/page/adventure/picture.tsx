// The adventure's picture on the first screen: a door ajar, and a key.

export function DoorPicture() {
  return (
    <svg viewBox="0 0 220 140" aria-hidden="true">
      <path class="picture-glow" d="M76 116h68l50 20H104z" />
      <path class="picture-frame" d="M69 116V47a41 41 0 0 1 82 0v69z" />
      <path class="picture-light" d="M76 116V47a34 34 0 0 1 68 0v69z" />
      <path class="picture-door" d="M76 116V47c0-17 9-30 22-32 12-1 22 14 22 34v78z" />
      <path class="picture-plank" d="M90 19v100M105 17v106M76 52l44 3M76 98l44 8" />
      <circle class="picture-light" cx="113" cy="78" r="3" />
      <g class="picture-key" transform="rotate(-18 40 120)">
        <circle cx="22" cy="120" r="7" />
        <path d="M29 120h31m-3 0v8m-8-8v6" />
      </g>
    </svg>
  );
}
