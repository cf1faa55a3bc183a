import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-maps";

interface PanelProps {
  title?: ReactNode;
  icon?: IconName;
  /** Sits at the right of the title. */
  action?: ReactNode;
  /** No padding, for a table or a list that runs to the edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

/** A boxed article of the programme. */
export function Panel({ title, icon, action, flush = false, className, children }: PanelProps): ReactNode {
  return (
    <section className={clsx("min-w-0 rounded-md border-2 border-edge bg-card text-ink shadow-print", className)}>
      {title && (
        <div
          className={clsx(
            "flex min-h-12 flex-wrap items-center justify-between gap-x-3 gap-y-1",
            "rounded-t-sm border-b-4 border-double border-edge/60 px-3 py-1.5 sm:px-4",
          )}
        >
          <h2 className="flex min-w-0 items-center gap-2.5 text-2xl">
            {icon && <Icon name={icon} scale={2} className="text-clay" />}
            {title}
          </h2>
          {action}
        </div>
      )}
      {flush ? children : <div className="p-3 sm:p-4">{children}</div>}
    </section>
  );
}
