import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { Badge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import type { Kit } from "@/lib/clubs/rules/kit";
import { sumBy } from "@/lib/platform/rules/numbers";
import type { Attribute } from "@/lib/squad/rules/attributes";
import type { SessionReport } from "@/lib/training/rules/report";

interface LineProps {
  who: { playerId: string; name: string };
  kit: Kit;
  children: ReactNode;
}

function Line({ who, kit, children }: LineProps): ReactNode {
  return (
    <li className="flex break-inside-avoid items-center gap-2 border-b py-1">
      <Portrait playerId={who.playerId} kit={kit} className="shrink-0" />
      <span className="flex min-w-0 flex-wrap items-center gap-x-2 leading-tight">
        <strong className="wrap-anywhere">{who.name}</strong>
        {children}
      </span>
    </li>
  );
}

export function Attendees({ present, kit }: { present: SessionReport["present"]; kit: Kit }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const plus = (gain: number): string => format.number(gain, { signDisplay: "always", maximumFractionDigits: 2 });
  return (
    <ul className="gap-6 text-sm sm:columns-2">
      {present.map(({ gains, rises, reaction, injury, ...who }) => {
        const worked = Object.entries(gains) as [Attribute, number][];
        const detail = worked.map(([name, gain]) => `${t(`squad.attributes.${name}`)} ${plus(gain)}`).join(" · ");
        return (
          <Line key={who.playerId} who={who} kit={kit}>
            {worked.length > 0 && (
              <Explain text={detail} className="text-muted">
                {plus(sumBy(worked, ([, gain]) => gain))}
              </Explain>
            )}
            {rises.map((name) => (
              <Badge key={name} tone="sea">
                {t("training.report.rise", { attribute: t(`squad.attributes.${name}`) })}
              </Badge>
            ))}
            {reaction && (
              <Badge tone={reaction === "enjoyed" ? "pine" : "clay"}>{t(`training.report.${reaction}`)}</Badge>
            )}
            {injury && (
              <Badge tone="danger">
                {t("squad.status.injured", { kind: t(`squad.injuries.${injury.kind}`), weeks: injury.weeks })}
              </Badge>
            )}
          </Line>
        );
      })}
    </ul>
  );
}

export function Absentees({ absent, kit }: { absent: SessionReport["absent"]; kit: Kit }): ReactNode {
  const t = useTranslations("training");
  if (absent.length === 0) return <p className="text-sm text-muted">{t("report.fullHouse")}</p>;
  return (
    <ul className="text-sm">
      {absent.map(({ job, excuse, story, ...who }) => (
        <Line key={who.playerId} who={who} kit={kit}>
          <span className="w-full text-muted">{t(`excuses.${excuse}`, { job, story: `s${story}` })}</span>
        </Line>
      ))}
    </ul>
  );
}
