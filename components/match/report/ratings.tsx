import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { Panel } from "@/components/ui/panel";
import { TINTS } from "@/components/ui/tone";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Side } from "@/lib/match/rules/pitch";
import type { PlayerStatistics } from "@/lib/match/rules/statistics";
import type { Strips } from "@/lib/match/rules/strips";
import { PlayerMarks } from "../mark";
import type { Teams } from "../match-state";

const [GOOD, POOR] = [7, 5.5];

const COLUMNS = [
  ["minutes", ({ minutes }) => Math.round(minutes)],
  ["shots", ({ shots }) => shots],
  ["passes", ({ passes, passesCompleted }) => `${passesCompleted}/${passes}`],
  ["tackles", ({ tackles, interceptions }) => tackles + interceptions],
] as const satisfies readonly (readonly [string, (player: PlayerStatistics) => ReactNode])[];

export function Rating({ value }: { value: number }): ReactNode {
  const format = useFormatter();
  const tone = value >= GOOD ? "pine" : value < POOR ? "danger" : "neutral";
  return (
    <span className={clsx("rounded-xs border border-current/40 px-1.5 py-0.5 font-black", TINTS[tone])}>
      {format.number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
    </span>
  );
}

interface RatingsProps {
  team: Teams[Side];
  strip: Strips[Side];
  players: readonly PlayerStatistics[];
  events: readonly MatchEvent[];
}

export function Ratings({ team, strip, players, events }: RatingsProps): ReactNode {
  const t = useTranslations("match.report");
  const title = t("ratings", { team: team.name });
  return (
    <Panel title={title} icon="star" flush>
      <DataTable label={title}>
        <thead>
          <tr>
            <th scope="col">{t("player")}</th>
            {(["rating", ...COLUMNS.map(([name]) => name)] as const).map((name) => (
              <th key={name} scope="col" className="figure">
                <Explain text={t(`columns.${name}.help`)}>{t(`columns.${name}.name`)}</Explain>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => {
            const { playerId } = player;
            const listed = team.players.find(({ id }) => id === playerId);
            return (
              <tr key={playerId} className="*:py-0.5!">
                <th scope="row">
                  <span className="flex items-center gap-2 whitespace-nowrap">
                    <Portrait
                      playerId={playerId}
                      tier={listed?.tier}
                      kit={strip[listed?.position === "GK" ? "keeper" : "outfield"]}
                    />
                    {listed?.name}
                    <PlayerMarks events={events} playerId={playerId} />
                  </span>
                </th>
                <td className="figure">
                  <Rating value={player.rating} />
                </td>
                {COLUMNS.map(([name, figure]) => (
                  <td key={name} className="figure">
                    {figure(player)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </DataTable>
    </Panel>
  );
}
