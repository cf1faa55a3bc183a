"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { BarReason } from "./bar-reason";

interface AttackNoticeProps {
  clubId: string;
  /** At the arena the club stands for its alliance, so what protects the club itself stops nothing. */
  place?: "home" | "other" | "arena";
}

/** Says before the click why a club can't be attacked, or else which protection of one's own the attack would end. */
export function AttackNotice({ clubId, place }: AttackNoticeProps): ReactNode {
  const t = useTranslations("truce.notice");
  const { data, refetch } = useGameQuery("truce.terms", { clubId, place: place === "arena" ? "other" : place });
  useRefetchAt(refetch, [data?.bar?.until, data?.forfeits.protectionUntil, data?.forfeits.shieldUntil]);
  if (!data) return null;
  if (data.bar && place !== "arena") {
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
