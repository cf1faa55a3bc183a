"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { useMembership } from "@/components/alliance/membership";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { may } from "@/lib/alliances/rules/permissions";
import type { View } from "@/lib/game/types";
import { Dealer } from "../market/marks";
import { Cases } from "./cases";
import { LAW_FIGURES, LAW_ICONS } from "./figures";
import { LawRecord } from "./law-record";

type Standing = View<"alliance.law">;

function LawInForce({ law, coming, judgeId }: Standing): ReactNode {
  const t = useTranslations("law");
  const { members, role } = useMembership().alliance;
  const judge = members.find(({ clubId }) => clubId === judgeId)?.club;
  return (
    <Panel>
      <div className="flex flex-col gap-3">
        <div className="flex items-center gap-4">
          <span className="sticker mown grid size-20 shrink-0 -rotate-3 place-items-center">
            <Icon name={LAW_ICONS[law]} scale={4} />
          </span>
          <div>
            <p className="eyebrow text-clay">{t("inForce")}</p>
            <h2 className="text-3xl">{t(`laws.${law}.name`)}</h2>
          </div>
        </div>
        <p>
          {t(`laws.${law}.text`, LAW_FIGURES)} <span className="text-muted">{t("scope", LAW_FIGURES)}</span>
        </p>
        {law === "judge" && (
          <p>{judge ? t.rich("judge.is", { judge: () => <Dealer club={judge} /> }) : t("judge.none")}</p>
        )}
        {coming && (
          <Notice icon={LAW_ICONS[coming.law]}>
            {t.rich("coming", { law: t(`laws.${coming.law}.name`), left: () => <Countdown until={coming.at} /> })}{" "}
            {t(`laws.${coming.law}.text`, LAW_FIGURES)}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <ButtonLink size="sm" variant="secondary" icon="book" href="/trade/history">
            {t("complain")}
          </ButtonLink>
          {may(role, "setTradeLaw") && (
            <ButtonLink size="sm" variant="secondary" icon="scales" href="/alliance/office/law">
              {t("change")}
            </ButtonLink>
          )}
        </div>
      </div>
    </Panel>
  );
}

function Disgraced({ disgraced }: Standing): ReactNode {
  const t = useTranslations("law.disgrace");
  if (disgraced.length === 0) return null;
  return (
    <Panel title={t("title")} icon="warning">
      <ul aria-label={t("title")} className="grid grid-cols-1 gap-2">
        {disgraced.map(({ club, shames, barredUntil }) => (
          <li key={club.id}>
            <Dealer club={club} />{" "}
            {shames > 0 && <Badge tone="ochre">{t("shamed", { ...LAW_FIGURES, count: shames })}</Badge>}{" "}
            {barredUntil !== null && (
              <Badge tone="danger">{t.rich("barred", { left: () => <Countdown until={barredUntil} /> })}</Badge>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** What every member sees. A judge of any rank rules from here. */
export function LawRoom(): ReactNode {
  const { clubId } = useMembership();
  return (
    <Loaded query={useGameQuery("alliance.law")}>
      {(standing) => (
        <Columns
          margin={
            <>
              <Disgraced {...standing} />
              <LawRecord record={standing.record} />
            </>
          }
        >
          <div className="grid grid-cols-1 gap-6">
            <LawInForce {...standing} />
            <Cases of="alliance" viewerId={clubId} />
          </div>
        </Columns>
      )}
    </Loaded>
  );
}
