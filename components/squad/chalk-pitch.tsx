import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";

/** Where a point of a formation falls on the board, which is attacked upwards. */
export function spotAt({ x, y }: { x: number; y: number }): CSSProperties {
  return { left: `${y * 100}%`, top: `${94 - x * 107}%` };
}

const END = "M14 2v15h40V2M25 2v5h18V2M28 17v2h2v1h2v1h4v-1h2v-1h2v-2M33.5 12h1";
const CIRCLE = "M31 41h6v1h2v1h2v2h1v2h1v6h-1v2h-1v2h-2v1h-2v1h-6v-1h-2v-1h-2v-2h-1v-2h-1v-6h1v-2h1v-2h2v-1h2z";

export function ChalkPitch({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={clsx(
        "relative rounded-md border-2 border-night bg-[repeating-linear-gradient(#3f8440_0_10%,#37783c_10%_20%)] [--focus-ring:var(--color-cream)]",
        className,
      )}
    >
      <svg
        aria-hidden
        viewBox="0 0 68 100"
        preserveAspectRatio="none"
        shapeRendering="crispEdges"
        className="absolute size-full fill-none stroke-cream/45 stroke-[0.5]"
      >
        <path d={`M2 2h64v96H2zM2 50h64${CIRCLE}${END}`} />
        <path d={END} transform="rotate(180 34 50)" />
      </svg>
      {children}
    </div>
  );
}
