import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";

interface SanctionsProps {
  barredUntil: number | null;
  inDebt: boolean;
  isOwn: boolean;
}

/** What trade law has done to a club. */
export function Sanctions({ barredUntil, inDebt, isOwn }: SanctionsProps): ReactNode {
  const t = useTranslations(`market.sanctions.${isOwn ? "own" : "other"}`);
  return (
    <div className="mb-5 grid gap-2 empty:hidden">
      {barredUntil !== null && (
        <Notice tone="clay" icon="handshake">
          {t.rich("barred", { left: () => <Countdown until={barredUntil} /> })}
        </Notice>
      )}
      {inDebt && (
        <Notice tone="clay" icon="scales">
          {t.rich("inDebt", {
            link: (text) => (
              <Link href="/trade/history" className="link">
                {text}
              </Link>
            ),
          })}
        </Notice>
      )}
    </div>
  );
}
