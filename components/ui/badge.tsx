import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-maps";
import { TINTS, type Tone } from "./tone";

interface BadgeProps {
  tone?: Tone;
  icon?: IconName;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon, className, children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 rounded-xs border border-current/40 px-1.5 py-px align-middle font-sans text-xs font-extrabold whitespace-nowrap",
        TINTS[tone],
        className,
      )}
    >
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** Goes beside every club that no person runs. */
export function ComputerBadge(): ReactNode {
  const t = useTranslations("ui");
  return (
    <Badge tone="sea" icon="computer">
      {t("computer")}
    </Badge>
  );
}
