import clsx from "clsx";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";

interface Figure {
  readonly label: string;
  readonly value: ReactNode;
  readonly explained: ReactNode;
}

/** A row of labelled figures, each of which explains itself. */
export function Figures({ figures, className }: { figures: readonly Figure[]; className?: string }): ReactNode {
  return (
    <dl className={clsx("grid gap-x-3 gap-y-1", className)}>
      {figures.map(({ label, value, explained }) => (
        <div key={label} className="min-w-0">
          <dt className="text-xs font-bold text-muted">{label}</dt>
          <dd className="font-extrabold">
            <Explain text={explained} className="justify-start">
              {value}
            </Explain>
          </dd>
        </div>
      ))}
    </dl>
  );
}
