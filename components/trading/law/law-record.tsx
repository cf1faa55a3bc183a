import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { FILLS } from "@/components/ui/tone";
import type { View } from "@/lib/game/types";
import { OUTCOMES } from "@/lib/trading/rules/market/deal";
import { OUTCOME_TONES } from "../market/marks";
import { LAW_ICONS } from "./figures";

/** How handshakes between members have ended under each law tried. All bars share one scale. */
export function LawRecord({ record }: Pick<View<"alliance.law">, "record">): ReactNode {
  const t = useTranslations();
  const longest = Math.max(1, ...record.flatMap(({ counts }) => Object.values(counts)));
  return (
    <Panel title={t("law.record.title")}>
      <ul aria-label={t("law.record.title")} className="grid grid-cols-1 gap-4">
        {record.map(({ law, days, counts, value }) => {
          const total = counts.honoured + counts.short + counts.snatched;
          return (
            <li key={law} className="text-sm">
              <h3 className="flex items-center gap-2 text-xl">
                <Icon name={LAW_ICONS[law]} className="text-clay" /> {t(`law.laws.${law}.name`)}
              </h3>
              <dl className="my-1 grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2">
                {OUTCOMES.map((outcome) => (
                  <div key={outcome} className="contents">
                    <dt>{t(`market.outcomes.${outcome}`)}</dt>
                    <dd className="flex items-center gap-1.5 border-l-2 border-edge font-extrabold">
                      <span
                        className={clsx("h-3.5 transition-[width]", FILLS[OUTCOME_TONES[outcome]])}
                        style={{ width: `${(80 * counts[outcome]) / longest}%` }}
                      />
                      {counts[outcome]}
                    </dd>
                  </div>
                ))}
              </dl>
              <p className="text-muted">
                {t("law.record.summary", {
                  days: Math.floor(days),
                  total,
                  value,
                  share: counts.snatched / (total || 1),
                })}
              </p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
