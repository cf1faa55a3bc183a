import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import { GOLD_A_PLACE, MOVERS } from "@/lib/duels/rules/ladder/balance";
import { hasScored, rewardFor } from "@/lib/duels/rules/ladder/season";
import type { League } from "./views";

export function Prizes({ league: { division, table, clubId } }: { league: League }): ReactNode {
  const [t, format] = [useTranslations("ladder"), useFormatter()];
  const own = table.find((line) => line.clubId === clubId);
  const earning = own && hasScored(own) ? own.position : undefined;
  const positions = new Set([...Array.from({ length: MOVERS }, (_, index) => index + 1), earning ?? 1]);
  return (
    <Panel title={t("prizes.title")} icon="trophy" flush>
      <DataTable label={t("prizes.title")}>
        <thead>
          <tr>
            <th>{t("prizes.place")}</th>
            <th className="figure">{t("prizes.gold")}</th>
            <th className="figure">{t("prizes.packs")}</th>
          </tr>
        </thead>
        <tbody>
          {[...positions].map((position) => {
            const { gold, packs } = rewardFor(division, position);
            return (
              <tr key={position} data-own={position === earning}>
                <td className="font-extrabold">{t("position", { position })}</td>
                <td className="figure">
                  {format.number(gold)} <GoodIcon good="gold" className="inline align-text-bottom" />
                </td>
                <td className="figure">{packs}</td>
              </tr>
            );
          })}
        </tbody>
      </DataTable>
      <p className="border-t p-3 text-sm text-muted sm:px-4">{t("prizes.rule", { step: GOLD_A_PLACE[division] })}</p>
    </Panel>
  );
}
