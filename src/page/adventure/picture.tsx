// The adventure's picture on the first screen: a door ajar, and a key.

export function DoorPicture() {
  return (
    <svg viewBox="0 0 220 140" stroke-linecap="round" stroke-width="1.5" aria-hidden="true">
      <path fill="#e6c47555" d="M76 116h68l50 20H104z" />
      <path fill="#5d3a22" d="M69 116V47a41 41 0 0 1 82 0v69z" />
      <path fill="#e6c475" d="M76 116V47a34 34 0 0 1 68 0v69z" />
      <path fill="#2a6e52" d="M76 116V47c0-17 9-30 22-32 12-1 22 14 22 34v78z" />
      <path stroke="#16432f" d="M90 19v100M105 17v106M76 52l44 3M76 98l44 8" />
      <circle fill="#e6c475" cx="113" cy="78" r="3" />
      <g fill="none" stroke="#b8903a" stroke-width="4" transform="rotate(-18 40 120)">
        <circle cx="22" cy="120" r="7" />
        <path d="M29 120h31m-3 0v8m-8-8v6" />
      </g>
    </svg>
  );
}
