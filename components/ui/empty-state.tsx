import type { ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-maps";

interface EmptyStateProps {
  icon?: IconName;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

/** An empty list is a sticker still missing from the album. */
export function EmptyState({ icon = "ball", title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 px-4 py-8 text-center">
      <span className="sticker-gap mb-2 grid h-20 w-16 -rotate-3 place-items-center text-muted">
        <Icon name={icon} scale={3} />
      </span>
      <p className="font-display text-xl font-semibold">{title}</p>
      <p className="max-w-sm text-muted">{children}</p>
      {action && <div className="mt-2">{action}</div>}
    </div>
  );
}
