import clsx from "clsx";
import type { ReactNode } from "react";

interface ColumnsProps {
  /** Heads the column on a desktop, and the whole page on a phone. */
  readonly lead?: ReactNode;
  readonly aside: ReactNode;
  readonly children: ReactNode;
}

/** The table, with a column beside it on a desktop and under it on a phone. */
export function Columns({ lead, aside, children }: ColumnsProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-2 sm:gap-4 lg:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="contents grid-cols-1 gap-3 lg:grid">{children}</div>
      <div className={clsx("grid-cols-1 gap-3 sm:gap-4", lead ? "contents lg:grid" : "grid")}>
        {lead && <div className="max-lg:-order-1">{lead}</div>}
        {aside}
      </div>
    </div>
  );
}
