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

export function PageHeader({ title, eyebrow, lead, art, actions }: PageHeaderProps): ReactNode {
  return (
    <div className="mb-5 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="flex min-w-0 items-center gap-4">
        {art && <div className="shrink-0">{art}</div>}
        <div className="min-w-0">
          {eyebrow && <p className="eyebrow text-clay">{eyebrow}</p>}
          <h1 className="text-3xl wrap-anywhere sm:text-4xl">{title}</h1>
          {lead && <p className="mt-1 max-w-2xl text-muted">{lead}</p>}
        </div>
      </div>
      {actions && <div className="flex flex-wrap items-start gap-3">{actions}</div>}
    </div>
  );
}
