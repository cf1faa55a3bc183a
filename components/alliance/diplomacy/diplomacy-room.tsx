"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { NOTICE, QUIET_WAR, WAR_BONUS } from "@/lib/alliances/rules/balance";
import { STANCES } from "@/lib/alliances/rules/diplomacy";
import { may } from "@/lib/alliances/rules/permissions";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { Columns } from "../columns";
import { useMembership } from "../membership";
import { Relations } from "./relations";
import { StanceMark } from "./stance";
import { useTalks } from "./use-talks";

const FIGURES = {
  bonus: WAR_BONUS,
  allyHours: NOTICE.ally.neutral / HOUR,
  allyWarHours: NOTICE.ally.enemy / HOUR,
  pactHours: NOTICE.pact.neutral / HOUR,
  days: QUIET_WAR / DAY,
};

/** Every member sees the same relations and the same clocks. The Jarl and Thanes can act on them here too. */
export function DiplomacyRoom(): ReactNode {
  const t = useTranslations("diplomacy");
  const diplomat = may(useMembership().alliance.role, "changeDiplomacy");
  const { talkTo, dialog } = useTalks();
  const margin = (
    <>
      {diplomat && (
        <ButtonLink href="/alliance/office/diplomacy#find" icon="search" variant="sun">
          {t("talks.find")}
        </ButtonLink>
      )}
      <Panel title={t("rules.title")} icon="book">
        <dl className="flex flex-col gap-3">
          {STANCES.map((stance) => (
            <div key={stance}>
              <dt>
                <StanceMark stance={stance} />
              </dt>
              <dd className="mt-1 text-sm">
                {t(`means.${stance}`, FIGURES)} {t(`rules.${stance}`, FIGURES)}
              </dd>
            </div>
          ))}
        </dl>
        <p className="mt-3 border-t-2 border-dotted pt-3 text-sm text-muted">{t("rules.footnote")}</p>
      </Panel>
    </>
  );
  return (
    <Columns margin={margin}>
      <Relations onTalk={diplomat ? talkTo : undefined} />
      {diplomat && dialog}
    </Columns>
  );
}
