import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Meter } from "@/components/ui/meter";
import { DISCIPLINE } from "@/lib/squad/rules/balance";
import { HAPPINESS_PARTS, type SquadPlayer } from "@/lib/squad/rules/life";
import { modifier, MODIFIERS } from "@/lib/squad/rules/personalities";
import { gradeOf, VitalRow, VITALS, type VitalName } from "./vital";

function Reasons({ player }: { player: SquadPlayer }): ReactNode {
  const t = useTranslations("squad");
  const format = useFormatter();
  const { feelings } = player.life;
  if (feelings.length === 0) return <p className="text-muted">{t("mood.nothingYet")}</p>;
  return (
    <ul className="flex flex-col gap-1">
      {feelings.map(({ reason, change, times }) => (
        <li key={reason} className="flex items-center justify-between gap-2 border-b pb-1">
          {t(`feelings.${reason}`, { times })}
          <Badge tone={change < 0 ? "danger" : "pine"}>
            {format.number(change, { signDisplay: "always", maximumFractionDigits: 1 })}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

/** How he is, and why. */
export function SheetMood({ player }: { player: SquadPlayer }): ReactNode {
  const t = useTranslations("squad.mood");
  const { happiness, yellows } = player.life;
  const leanings = MODIFIERS.filter((name) => Math.abs(modifier(player, name)) === 2);
  return (
    <div className="grid gap-x-8 gap-y-4 text-sm sm:grid-cols-2">
      <div>
        <h3 className="eyebrow mb-1 text-clay">{t("today")}</h3>
        <ul>
          {(Object.keys(VITALS) as VitalName[]).map((name) => (
            <VitalRow key={name} name={name} value={VITALS[name](player)} />
          ))}
        </ul>
        <p className="mt-1 text-muted">{t("yellows", { yellows, ban: DISCIPLINE.yellowsForBan })}</p>
        <h3 className="eyebrow mt-3 mb-1 text-clay">{t("happyWith")}</h3>
        <ul>
          {HAPPINESS_PARTS.map((part) => (
            <li key={part} className="grid min-h-6 grid-cols-[7rem_1fr_2rem] items-center gap-2">
              {t(`parts.${part}`)}
              <Meter
                label={t(`parts.${part}`)}
                value={Math.round(happiness[part])}
                tone={gradeOf("happiness", happiness[part]).tone}
              />
              <span className="text-right font-extrabold">{Math.round(happiness[part])}</span>
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h3 className="eyebrow mb-1 text-clay">{t("why")}</h3>
        <Reasons player={player} />
        <h3 className="eyebrow mt-3 mb-1 text-clay">{t("nature")}</h3>
        <p>{leanings.map((name) => t(`leanings.${name}.${modifier(player, name) > 0 ? "high" : "low"}`)).join(" ")}</p>
      </div>
    </div>
  );
}
