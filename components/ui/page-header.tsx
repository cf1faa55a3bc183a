import clsx from "clsx";
import type { ReactNode } from "react";

interface PageHeaderProps {
  title: ReactNode;
  /** A few words above the title: the section, the round, the date. */
  eyebrow?: ReactNode;
  lead?: ReactNode;
  /** A crest or a portrait, left of the title. */
  art?: ReactNode;
  actions?: ReactNode;
}

/** On a phone, one without art puts its actions beside the title, where they fit, and its lead under both. */
export function PageHeader({ title, eyebrow, lead, art, actions }: PageHeaderProps): ReactNode {
  const unboxed = !art && "max-sm:contents";
  return (
    <div className="mb-3 flex flex-wrap items-center justify-between gap-x-3 sm:mb-5 sm:items-end sm:gap-x-6 sm:gap-y-3">
      <div className={clsx("flex min-w-0 items-center gap-4", unboxed)}>
        {art && <div className="shrink-0">{art}</div>}
        <div className={clsx("min-w-0", unboxed)}>
          {eyebrow && <p className="eyebrow w-full text-clay">{eyebrow}</p>}
          <h1 className="text-3xl wrap-anywhere sm:text-4xl">{title}</h1>
          {lead && <p className="order-last mt-1 w-full text-pretty text-muted max-sm:text-sm sm:max-w-3xl">{lead}</p>}
        </div>
      </div>
      {actions && <div className="flex flex-wrap items-start gap-3 max-sm:my-1">{actions}</div>}
    </div>
  );
}
