import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { fullName } from "@/lib/squad/rules/names";
import { AbsenceBadge } from "./absence-badge";
import { PlayerSheet } from "./player-sheet";
import { VITALS, VitalWord, type VitalName } from "./vital";

const COLUMNS = Object.keys(VITALS) as VitalName[];

/** Everyone's state at a glance, the unhappiest first. */
export function DressingRoom({ players, kit }: { players: readonly SquadPlayer[]; kit: Kit }): ReactNode {
  const t = useTranslations("squad");
  const rows = [...players].sort((one, other) => VITALS.happiness(one) - VITALS.happiness(other));
  return (
    <Panel flush>
      <DataTable label={t("views.room")}>
        <thead>
          <tr>
            <th scope="col">{t("mood.player")}</th>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {t(`vitals.${name}.label`)}
              </th>
            ))}
            <th scope="col">{t("mood.onHisMind")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((player) => {
            const [strongest] = player.life.feelings.toSorted(
              (one, other) => Math.abs(other.change) - Math.abs(one.change),
            );
            const name = (
              <button type="button" className="flex items-center gap-2 font-extrabold whitespace-nowrap">
                <Portrait playerId={player.id} kit={kit} tier={player.tier} />
                <span className="link">{fullName(player)}</span>
                <AbsenceBadge life={player.life} />
              </button>
            );
            return (
              <tr key={player.id}>
                <td>
                  <PlayerSheet playerId={player.id} trigger={name} />
                </td>
                {COLUMNS.map((vital) => (
                  <td key={vital}>
                    <VitalWord name={vital} value={VITALS[vital](player)} />
                  </td>
                ))}
                <td className="min-w-48 text-sm text-muted">
                  {strongest && t(`feelings.${strongest.reason}`, { times: strongest.times })}
                </td>
              </tr>
            );
          })}
        </tbody>
      </DataTable>
    </Panel>
  );
}
