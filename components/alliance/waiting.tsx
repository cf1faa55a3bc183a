import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";

/** How many things behind a tab wait for an answer. */
export function Waiting({ count }: { count: number }): ReactNode {
  const t = useTranslations("office");
  if (count === 0) return null;
  return (
    <Badge tone="clay">
      {count} <span className="sr-only">{t("waiting")}</span>
    </Badge>
  );
}
