import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { Explain } from "@/components/ui/explain";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { TALLIES, type SeasonRecord } from "@/lib/squad/rules/record";
import type { SquadPlayer } from "./lines";

const FIGURES = ["matches", "rating", ...TALLIES] as const;

function figuresOf(player: SquadPlayer, record: SeasonRecord): readonly (typeof FIGURES)[number][] {
  const hasKeptGoal = player.position === "GK" || record.saves > 0;
  return FIGURES.filter((figure) => hasKeptGoal || (figure !== "saves" && figure !== "conceded"));
}

export function SheetStatistics({ player }: { player: SquadPlayer }): ReactNode {
  const t = useTranslations("squad");
  const format = useFormatter();
  if (player.records.length === 0) {
    return <EmptyState title={t("sheet.noMatches")}>{t("sheet.noMatchesHint")}</EmptyState>;
  }
  return player.records.map((record) => (
    <div key={record.season} className="mb-4">
      <h3 className="eyebrow mb-1 text-clay">{seasonLabel(record.season)}</h3>
      <dl className="grid grid-cols-3 gap-1.5 sm:grid-cols-5">
        {figuresOf(player, record).map((figure) => (
          <div key={figure} className="flex flex-col-reverse justify-end rounded-sm bg-sunken p-1.5 text-center">
            <dt className="text-xs font-bold text-muted">{t(`statistics.${figure}.label`)}</dt>
            <dd className="text-xl font-black">
              <Explain text={t(`statistics.${figure}.text`)}>
                {format.number(record[figure], { maximumFractionDigits: 1 })}
              </Explain>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  ));
}
