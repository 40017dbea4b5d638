// A histogram of whole numbers: a place for each one in a range, and bars that start from zero.

interface Props {
  /** The same in words. */
  label: string;
  size: readonly [width: number, height: number];
  /** The numbers at the two ends of the axis. */
  range: readonly [first: number, last: number];
  /** A height is from 0 to 1. A note is written above its bar. */
  bars: readonly { at: number; height: number; note?: number }[];
  /** The numbers to write under the axis. */
  ticks: readonly number[];
  /** The number whose bar stands out. */
  marked?: number | undefined;
}

const TEXT_HEIGHT = 14;

export function Histogram({ label, size: [width, height], range, bars, ticks, marked }: Props) {
  const place = width / (range[1] - range[0] + 1);
  const xOf = (number: number) => (number - range[0] + 0.5) * place;
  const base = height - TEXT_HEIGHT;
  const room = base - (bars.some(({ note }) => note) ? TEXT_HEIGHT : 0);
  const yOf = (part: number) => base - Math.max(part * room, 1);
  // Each bar is a thick line, so that a thousand of them need only one element.
  const draw = (some: Props["bars"]) => ({
    d: some.map((bar) => `M${xOf(bar.at)} ${base}V${yOf(bar.height)}`).join(""),
    "stroke-width": Math.max(place * 0.85, 1.5),
  });
  return (
    <svg class="histogram" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <path class="chart-grid" d={`M0 ${base}H${width}`} />
      <path class="histogram-bars" {...draw(bars)} />
      <path class="histogram-marked" {...draw(bars.filter(({ at }) => at === marked))} />
      {bars.map(
        (bar) =>
          bar.note && (
            <text key={bar.at} x={xOf(bar.at)} y={yOf(bar.height) - 3}>
              {bar.note}
            </text>
          ),
      )}
      {ticks.map((tick) => (
        <text key={`tick ${tick}`} x={xOf(tick)} y={height - 2}>
          {tick}
        </text>
      ))}
    </svg>
  );
}
