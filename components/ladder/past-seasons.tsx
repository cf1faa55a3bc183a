import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { Cup } from "./cup";
import type { ClubRecord } from "./views";

const TONES = { promoted: "pine", stayed: "neutral", relegated: "danger", unlicensed: "ochre" } as const;

export function PastSeasons({ seasons }: Pick<ClubRecord, "seasons">): ReactNode {
  const t = useTranslations("ladder");
  if (seasons.length === 0) return null;
  return (
    <Panel title={t("past.title")} icon="book" flush>
      <ol>
        {seasons.map(({ season, division, position, outcome, ...won }) => (
          <li key={season} className="flex items-center gap-3 border-b px-3 py-2 text-sm last:border-b-0 sm:px-4">
            <Cup division={division} />
            <p className="min-w-0 grow leading-tight">
              <span className="font-extrabold">
                {t("past.line", {
                  season,
                  division: t(`divisions.${division}`),
                  position: t("position", { position }),
                })}
              </span>
              <span className="block text-muted">{t("past.won", won)}</span>
            </p>
            <Badge tone={TONES[outcome]}>{t(`past.${outcome}`)}</Badge>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
