import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

const MOST_COUNTED = 99;

export function UnreadMark({ count, className }: { count: number; className?: string }): ReactNode {
  const t = useTranslations("talk");
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        "inline-block min-w-5 shrink-0 rounded-xs border-2 border-night bg-sun px-0.5 text-center align-middle font-sans text-xs font-extrabold text-night",
        className,
      )}
    >
      {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count} <span className="sr-only">{t("unread", { count })}</span>
    </span>
  );
}
