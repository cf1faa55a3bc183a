import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Icon } from "@/components/ui/icon";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { BAR_LENGTH, PENALTY_PERCENT } from "@/lib/trading/rules/law/balance";
import { REPUTATION } from "@/lib/trading/rules/market/balance";
import { NameBadge } from "./marks";
import type { OfferView, Quote } from "./views";

interface TemptationProps {
  offer: OfferView;
  loot: string;
  outlook: NonNullable<Quote["snatch"]>;
  busy: boolean;
  reason: string | undefined;
  onSnatch: () => void;
}

const DAYS = REPUTATION.fadesOver / DAY;

/** The other thing one can do with a handshake, with all that would follow. */
export function Temptation({ offer: { offerer }, loot, outlook, busy, reason, onSnatch }: TemptationProps): ReactNode {
  const t = useTranslations("market.snatch");
  const { scoreNow, after, law } = outlook;
  const judgement = offerer.isComputer ? "computer" : (law ?? "none");
  return (
    <section className="mt-1 flex flex-col items-start gap-2 rounded-sm border-2 border-dashed border-danger/60 bg-danger-soft/50 p-3 text-sm">
      <h3 className="flex items-center gap-2 text-xl text-danger">
        <Icon name="snatch" scale={2} /> {t("title")}
      </h3>
      <p className="font-bold">{t("gain", { loot })}</p>
      <ul className="list-disc pl-5">
        <li>{t.rich("name", { score: scoreNow, days: DAYS, after: () => <NameBadge reputation={after} /> })}</li>
        {after.name === "bad" && <li>{t("badName", { fee: after.feePercent })}</li>}
        <li>{t(`law.${judgement}`, { days: DAYS, hours: BAR_LENGTH / HOUR, penalty: PENALTY_PERCENT })}</li>
      </ul>
      <Confirm
        danger
        title={t("confirm.title", { loot })}
        description={t("confirm.text", { club: offerer.name })}
        confirmLabel={t("confirm.yes")}
        onConfirm={onSnatch}
        trigger={
          <Button variant="danger" size="sm" icon="snatch" busy={busy} reason={reason}>
            {t("action")}
          </Button>
        }
      />
    </section>
  );
}
