"use client";

import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { BarReason } from "./bar-reason";

interface AttackNoticeProps {
  clubId: string;
  place?: "home" | "other";
}

/** Says before the click why a club can't be attacked, or else which protection of one's own the attack would end. */
export function AttackNotice({ clubId, place }: AttackNoticeProps): ReactNode {
  const t = useTranslations("truce.notice");
  const { data, refetch } = useGameQuery("truce.terms", { clubId, place });
  const now = useNow();
  const lapsed = now !== null && now > (data?.bar?.until ?? Infinity);
  useEffect(() => {
    if (lapsed) void refetch();
  }, [lapsed, refetch]);
  if (!data) return null;
  if (data.bar) {
    return (
      <Notice tone="sea" icon="shield">
        <BarReason bar={data.bar} />
      </Notice>
    );
  }
  const losses = [
    ["forfeit", data.forfeits.protectionUntil],
    ["dropShield", data.forfeits.shieldUntil],
  ] as const;
  return losses.map(
    ([key, until]) =>
      until !== null && (
        <Notice key={key} icon="warning">
          {t.rich(key, { time: () => <Countdown until={until} /> })}
        </Notice>
      ),
  );
}
