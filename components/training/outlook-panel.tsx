import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { VitalRow } from "@/components/squad/vital";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { mean, sumBy } from "@/lib/platform/rules/numbers";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { fullName } from "@/lib/squad/rules/names";
import { outlook } from "@/lib/training/rules/attendance";
import { ATTENDANCE, MINIMAL } from "@/lib/training/rules/balance";

/** Who is expected, and in what state. */
export function OutlookPanel({ players }: { players: readonly SquadPlayer[] }): ReactNode {
  const t = useTranslations("training.outlook");
  const chances = players.map((player) => ({ player, ...outlook(player) }));
  const expected = Math.round(sumBy(chances, ({ chance }) => chance));
  const doubts = chances.filter(({ chance }) => chance < ATTENDANCE.expectedFrom).sort((a, b) => a.chance - b.chance);
  return (
    <Panel title={t("title")}>
      <p className="text-lg font-extrabold">{t("expected", { expected, count: players.length })}</p>
      {expected <= MINIMAL.upTo + 2 && <Notice className="my-2 text-sm">{t("thin", { few: MINIMAL.upTo })}</Notice>}
      <ul className="my-2 text-sm">
        {doubts.map(({ player, chance, excuse }) => (
          <li key={player.id} className="flex justify-between gap-3 border-b py-1">
            <span className="font-semibold wrap-anywhere">{fullName(player)}</span>
            <span className="text-right text-muted">{t(`doubts.${excuse}`, { chance })}</span>
          </li>
        ))}
      </ul>
      <ul>
        <VitalRow name="condition" value={mean(players.map(({ life }) => life.condition))} />
        <VitalRow name="fatigue" value={mean(players.map(({ life }) => life.fatigue))} />
      </ul>
    </Panel>
  );
}
