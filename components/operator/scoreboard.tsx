import clsx from "clsx";
import type { ReactNode } from "react";

interface Figure {
  readonly label: string;
  readonly value: string;
  readonly isAlarming?: boolean;
}

/** Figures hung on a board, as the score is at a village ground. */
export function Scoreboard({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-2">
      {figures.map(({ label, value, isAlarming }) => (
        <div
          key={label}
          className={clsx(
            "flex grow basis-24 flex-col justify-between rounded-sm px-3 py-2 text-center text-cream",
            isAlarming ? "bg-tile" : "bg-night",
          )}
        >
          <dt className="text-xs font-extrabold">{label}</dt>
          <dd className={clsx("font-display text-4xl leading-none", !isAlarming && "text-sun")}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
