import type { ReactNode } from "react";

const MOST_DOTS = 24;

interface Tick {
  readonly value: number;
  readonly label: string;
}

interface Line {
  /** Its colour, as a text class. Each line of a chart has its own. */
  readonly ink: string;
  readonly isDotted?: boolean;
  readonly points: readonly { readonly x: number; readonly y: number; readonly title: string }[];
}

interface LineChartProps {
  /** From left to right. The first and last are the chart's edges. */
  readonly across: readonly Tick[];
  /** From top to bottom, likewise. */
  readonly down: readonly Tick[];
  readonly lines: readonly Line[];
  readonly isLow?: boolean;
}

/** Where a value falls along an axis. An axis with no length puts everything in the middle. */
function scaleOf(ticks: readonly Tick[]): (value: number) => string {
  const [start = 0, end = start] = [ticks[0]?.value, ticks.at(-1)?.value];
  return (value) => `${start === end ? 50 : (100 * (value - start)) / (end - start)}%`;
}

/** Hidden from screen readers: give the same figures as text beside it. */
export function LineChart({ across, down, lines, isLow }: LineChartProps): ReactNode {
  const [x, y] = [scaleOf(across), scaleOf(down)];
  const anchorAt = (index: number): "start" | "middle" | "end" =>
    index === 0 ? "start" : index === across.length - 1 ? "end" : "middle";
  const widest = Math.max(...down.map(({ label }) => label.length));
  return (
    <div aria-hidden className="pt-3 pr-2 pb-7 text-xs" style={{ paddingLeft: `calc(${widest}ch + 0.75rem)` }}>
      <svg className={`w-full overflow-visible ${isLow ? "h-20" : "h-32"}`}>
        {down.map(({ value, label }) => (
          <g key={value}>
            <line x2="100%" y1={y(value)} y2={y(value)} className="stroke-line" strokeDasharray="4 4" />
            <text x="-8" y={y(value)} dy="4" textAnchor="end" className="fill-muted">
              {label}
            </text>
          </g>
        ))}
        {across.map(({ value, label }, index) => (
          <text key={label} x={x(value)} y="100%" dy="18" textAnchor={anchorAt(index)} className="fill-muted">
            {label}
          </text>
        ))}
        {lines.map(({ ink, isDotted, points }) => (
          <g key={ink} className={ink}>
            {points.map((point, index) => {
              const from = points[index - 1] ?? point;
              const isMarked = points.length <= MOST_DOTS || index === points.length - 1;
              return (
                <g key={point.x} className={isMarked ? "fill-current" : "fill-transparent hover:fill-current"}>
                  <title>{point.title}</title>
                  <line
                    {...{ x1: x(from.x), y1: y(from.y), x2: x(point.x), y2: y(point.y) }}
                    className="stroke-current stroke-2"
                    strokeDasharray={isDotted ? "3 4" : undefined}
                  />
                  <rect
                    {...{ x: x(point.x), y: y(point.y), width: 6, height: 6, rx: isDotted ? 3 : 0 }}
                    transform="translate(-3 -3)"
                  />
                </g>
              );
            })}
          </g>
        ))}
      </svg>
    </div>
  );
}
