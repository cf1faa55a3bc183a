import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import { LICENCE_LEVEL, LICENSED_BUILDINGS, RIGHTS, type Division } from "@/lib/duels/rules/ladder/balance";
import { divisionAbove, holdsLicence, type Levels } from "@/lib/duels/rules/ladder/season";
import { CLUBHOUSE_NEEDED } from "@/lib/ground/rules/balance";
import { Cup } from "./cup";

/** What the division above asks for, and what is missing. */
export function Licence({ division, levels }: { division: Division; levels: Levels }): ReactNode {
  const [t, buildings] = [useTranslations("ladder"), useTranslations("ground.buildings")];
  const wanted = divisionAbove(division) ?? division;
  const [needed, isHeld] = [LICENCE_LEVEL[wanted], holdsLicence(wanted, levels)];
  const state = isHeld ? "held" : "missing";
  const stamp = (
    <Badge tone={isHeld ? "pine" : "ochre"} icon={isHeld ? "check" : "hammer"}>
      {t(`licence.${state}`)}
    </Badge>
  );
  return (
    <Panel title={t("licence.title", { division: t(`divisions.${wanted}`) })} icon="seal" action={stamp}>
      <div className="flex items-center gap-3">
        <Cup division={wanted} scale={2} />
        <p className="text-sm">
          {t(wanted === division ? "licence.top" : `licence.${state}Text`, { rights: RIGHTS[wanted] })}
        </p>
      </div>
      <ul className="mt-3 flex flex-col gap-2.5">
        {LICENSED_BUILDINGS.map((kind) => {
          const level = levels[kind] ?? 0;
          const clubhouse = level === 0 ? CLUBHOUSE_NEEDED[kind] : undefined;
          return (
            <li key={kind}>
              <p className="flex items-center justify-between gap-2 text-sm">
                <span className="font-extrabold">{buildings(kind)}</span>{" "}
                <span className="flex items-center gap-1.5">
                  {level >= needed && <Icon name="check" className="text-pine" />}
                  {t("licence.level", { level, needed })}
                </span>
              </p>
              <Meter
                label={buildings(kind)}
                value={Math.min(level, needed)}
                max={needed}
                tone={level >= needed ? "pine" : "ochre"}
              />
              {clubhouse && <p className="mt-0.5 text-xs text-muted">{t("licence.clubhouse", { level: clubhouse })}</p>}
            </li>
          );
        })}
      </ul>
      {!isHeld && (
        <ButtonLink href="/ground" variant="secondary" size="sm" icon="hammer" className="mt-3">
          {t("licence.build")}
        </ButtonLink>
      )}
    </Panel>
  );
}
