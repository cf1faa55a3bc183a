import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Portrait } from "@/components/art/portrait";
import { Panel } from "@/components/ui/panel";
import { opponentOf } from "@/lib/match/rules/pitch";
import type { Reason } from "@/lib/match/rules/why";
import type { Strips } from "@/lib/match/rules/strips";
import { nameOf, type Teams } from "../match-state";

export function Why({
  teams,
  strips,
  reasons,
}: {
  teams: Teams;
  strips: Strips;
  reasons: readonly Reason[];
}): ReactNode {
  const t = useTranslations("match.why");
  if (reasons.length === 0) return null;
  return (
    <Panel title={t("title")} icon="search">
      <ol className="grid gap-x-6 gap-y-4 md:grid-cols-3">
        {reasons.map(({ kind, helped, playerId, otherId, count, of }) => {
          const { id, kit, name } = teams[helped];
          const side = teams.home.players.some((player) => player.id === playerId) ? "home" : "away";
          const values = {
            team: name,
            rivals: teams[opponentOf(helped)].name,
            player: nameOf(teams, playerId),
            other: nameOf(teams, otherId),
            count,
            of: Math.round(of * 10) / 10,
          };
          return (
            <li key={kind + helped} className="flex items-start gap-3">
              <span className="grid size-16 shrink-0 place-items-center">
                {playerId ? (
                  <Portrait
                    playerId={playerId}
                    kit={strips[side][kind === "keeper" ? "keeper" : "outfield"]}
                    scale={2}
                  />
                ) : (
                  <Crest clubId={id} kit={kit} scale={2} />
                )}
              </span>
              <div className="min-w-0">
                <h3 className="text-lg">{t(`${kind}.title`)}</h3>
                <p className="text-sm">{t(`${kind}.text`, values)}</p>
              </div>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
