"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { addressAt } from "@/components/ground/chosen-ground";
import { GroundSwitcher } from "@/components/ground/ground-switcher";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { SUPPORTER_KINDS, type SupporterKind } from "@/lib/world/rules/supporters/troops";
import { KindPicker } from "./kind-picker";
import { Kitchen } from "./kitchen";
import { Muster } from "./muster";
import { Orders } from "./orders";
import { RecruitCard } from "./recruit-card";
import { StandingOrders } from "./standing-orders";
import type { Camp } from "./views";
import { Visits } from "./visits";

function Fanzone({ camp }: { camp: Camp }): ReactNode {
  const t = useTranslations();
  const [picked, setPicked] = useState<SupporterKind>("regulars");
  return (
    <section className="flex flex-col gap-3">
      <h2 className="mt-2 text-3xl">{t("supporters.recruit.title", { level: camp.fanzone })}</h2>
      {camp.isClosed && <Notice>{t("march.errors.ownClosed")}</Notice>}
      {camp.fanzone === 0 && (
        <Notice icon="hammer">
          <span className="flex flex-wrap items-center gap-x-4 gap-y-2">
            {t("supporters.errors.noFanzone")}
            <ButtonLink size="sm" href={addressAt("/ground", camp.ground.kind === "home" ? undefined : camp.ground.id)}>
              {t("supporters.recruit.build")}
            </ButtonLink>
          </span>
        </Notice>
      )}
      <Orders camp={camp} />
      <KindPicker value={picked} onChange={setPicked} />
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {SUPPORTER_KINDS.map((kind) => (
          <RecruitCard key={`${camp.ground.id}/${kind}`} camp={camp} kind={kind} isPicked={kind === picked} />
        ))}
      </ul>
    </section>
  );
}

export function Supporters({ groundId }: { groundId: string | undefined }): ReactNode {
  const t = useTranslations("supporters");
  return (
    <Loaded query={useGameQuery("supporters.mine", { groundId })}>
      {(camp) => (
        <>
          <PageHeader
            eyebrow={<bdi>{camp.ground.name}</bdi>}
            title={t("title")}
            lead={t("lead")}
            actions={
              <ButtonLink href="/world" icon="globe">
                {t("findRival")}
              </ButtonLink>
            }
          />
          <GroundSwitcher ground={{ id: camp.ground.id, grounds: camp.grounds }} />
          <div className="flex flex-col gap-4">
            <Muster camp={camp} />
            <Visits camp={camp} which="guests" />
            <Visits camp={camp} which="away" />
            <div className="grid gap-4 lg:grid-cols-[2fr_3fr]">
              <Kitchen camp={camp} />
              <StandingOrders camp={camp} />
            </div>
            <Fanzone camp={camp} />
          </div>
        </>
      )}
    </Loaded>
  );
}
