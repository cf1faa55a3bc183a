import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-maps";
import { TINTS, type Tone } from "./tone";

interface NoticeProps {
  tone?: Tone;
  icon?: IconName;
  className?: string;
  children: ReactNode;
}

/** A remark in the margin. One in the danger tone is read aloud as it appears. */
export function Notice({ tone = "ochre", icon = "whistle", className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "danger" ? "alert" : undefined}
      className={clsx(
        "flex items-center gap-3 rounded-sm border-2 border-current/40 px-3 py-2",
        TINTS[tone],
        className,
      )}
    >
      <Icon name={icon} scale={2} />
      <div className="min-w-0 text-sm font-semibold text-ink">{children}</div>
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNotice({ children, className }: { children?: ReactNode; className?: string }): ReactNode {
  if (!children) return null;
  return (
    <Notice tone="danger" icon="warning" className={className}>
      {children}
    </Notice>
  );
}
