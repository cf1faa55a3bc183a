import clsx from "clsx";
import type { ReactNode } from "react";

interface DataTableProps {
  label: string;
  className?: string;
  /** `thead` and `tbody`. Give number cells the class `figure`, and the viewer's own row `data-own`. */
  children: ReactNode;
}

/** A table that scrolls sideways, by keyboard too, when the screen is too narrow for it. */
export function DataTable({ label, className, children }: DataTableProps): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={clsx("relative overflow-x-auto", className)}>
      <table className="data-table">
        <caption className="sr-only">{label}</caption>
        {children}
      </table>
    </div>
  );
}
