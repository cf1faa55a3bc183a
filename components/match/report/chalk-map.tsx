import type { ReactNode } from "react";
import { hex, PALETTE } from "@/components/art/palette";
import { PITCH } from "@/lib/match/rules/pitch";

const { length, width, boxDepth, boxWidth, goalWidth, circleRadius } = PITCH;
const MARGIN = 3;
const STRIPES = 14;

interface ChalkMapProps {
  label: string;
  /** Drawn on the grass, beneath the lines. */
  under?: ReactNode;
  children?: ReactNode;
}

/** A plan of the pitch to plot on, in metres from its top left corner. */
export function ChalkMap({ label, under, children }: ChalkMapProps): ReactNode {
  const end = `M0 ${(width - boxWidth) / 2}h${boxDepth}v${boxWidth}H0M0 ${(width - goalWidth) / 2}h-1.6v${goalWidth}H0`;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-MARGIN} ${-MARGIN} ${length + 2 * MARGIN} ${width + 2 * MARGIN}`}
      className="w-full rounded-sm border-2 border-edge"
      style={{ background: hex(PALETTE.pine) }}
    >
      {Array.from({ length: STRIPES / 2 }, (_, stripe) => (
        <rect
          key={stripe}
          x={(stripe * 2 * length) / STRIPES}
          width={length / STRIPES}
          height={width}
          fill="white"
          opacity={0.05}
        />
      ))}
      {under}
      <g fill="none" stroke={hex(PALETTE.cream)} strokeWidth={0.4} opacity={0.7}>
        <path d={`M0 0H${length}V${width}H0ZM${length / 2} 0V${width}${end}`} />
        <path d={end} transform={`translate(${length}) scale(-1 1)`} />
        <circle cx={length / 2} cy={width / 2} r={circleRadius} />
      </g>
      {children}
    </svg>
  );
}
