"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLateQuery } from "@/components/data/use-late-query";
import { Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";

/** Shows nothing unless the club's shield stands. */
export function ShieldNotice(): ReactNode {
  const t = useTranslations("duel.shield");
  const until = useLateQuery("duel.current")?.shieldUntil;
  const now = useNow();
  if (!until || now === null || now >= until) return null;
  return (
    <Notice tone="sea" icon="shield" className="mb-4">
      {t.rich("notice", { time: () => <Countdown until={until} /> })}
    </Notice>
  );
}
