import clsx from "clsx";
import type { ReactNode } from "react";
import { FILLS, type Tone } from "./tone";

interface MeterProps {
  /** Read aloud, not shown. */
  label: string;
  value: number;
  max?: number;
  tone?: Tone;
  className?: string;
}

export function Meter({ label, value, max = 100, tone = "pine", className }: MeterProps): ReactNode {
  const share = Math.min(1, Math.max(0, value / max));
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      className={clsx("block h-3 min-w-12 rounded-xs border border-edge bg-sunken p-px", className)}
    >
      <span
        className={clsx(
          "block h-full transition-[width] [mask:repeating-linear-gradient(90deg,#000_0_5px,#0008_5px_6px)]",
          FILLS[tone],
        )}
        style={{ width: `${share * 100}%` }}
      />
    </span>
  );
}
