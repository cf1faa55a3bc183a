import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AllianceLine } from "@/components/alliance/alliance-line";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { formatDuration } from "@/components/ui/format-duration";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import { useNow } from "@/components/ui/use-now";
import { DAY } from "@/lib/platform/rules/time";
import { ARENA_HOLD_TO_WIN } from "@/lib/world/rules/map/balance";
import type { Arena } from "../views";

export function Standings({ arena: { standings, ownAllianceId, asOf } }: { arena: Arena }): ReactNode {
  const t = useTranslations("world.arena");
  const now = Math.max(asOf, useNow() ?? asOf);
  // The holder's time runs on towards its win, at whatever speed the world has.
  const lines = standings
    .map(({ held, winsAt, alliance }) => {
      const share = winsAt === null ? 0 : Math.min(1, (now - asOf) / Math.max(1, winsAt - asOf));
      return { alliance, isHolder: winsAt !== null, held: held + (ARENA_HOLD_TO_WIN - held) * share };
    })
    .sort((a, b) => b.held - a.held);
  return (
    <Panel title={t("standings")} icon="clock" flush>
      {lines.length === 0 && (
        <EmptyState icon="flag" title={t("noStandings")}>
          {t("noStandingsHint")}
        </EmptyState>
      )}
      <ol className="divide-y-2 divide-dotted">
        {lines.map(({ alliance, held, isHolder }) => (
          <li key={alliance.id} className="p-3 sm:px-4">
            <AllianceLine alliance={alliance}>
              <Meter
                label={alliance.name}
                value={Math.round(held)}
                max={ARENA_HOLD_TO_WIN}
                tone={isHolder ? "ochre" : "pine"}
              />
              <p className="flex flex-wrap items-center gap-2 text-sm">
                {t("held", { time: formatDuration(held), days: ARENA_HOLD_TO_WIN / DAY })}
                {isHolder && (
                  <Badge tone="ochre" icon="trophy">
                    {t("holding")}
                  </Badge>
                )}
                {alliance.id === ownAllianceId && <Badge tone="pine">{t("yours")}</Badge>}
              </p>
            </AllianceLine>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
