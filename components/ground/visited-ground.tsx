"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { ReportButton } from "@/components/fair-play/report-button";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { GroundFacts } from "./ground-facts";
import { GroundSwitcher } from "./ground-switcher";
import { VisitedScene } from "./scene/visited-scene";
import { Sights } from "./sights";

interface VisitedGroundProps {
  groundId: string;
  /** What the visitor can do with its club. */
  actions: ReactNode;
  children: ReactNode;
}

export function VisitedGround({ groundId, actions, children }: VisitedGroundProps): ReactNode {
  const t = useTranslations("ground.visit");
  return (
    <Loaded query={useGameQuery("ground.visit", { clubId: groundId })}>
      {(ground) => (
        <>
          <PageHeader
            eyebrow={
              ground.name === null ? t("eyebrow", { town: ground.town }) : t("satelliteOf", { club: ground.club.name })
            }
            title={<bdi>{ground.name ?? ground.club.name}</bdi>}
            lead={<GroundFacts ground={ground} />}
            art={<Crest clubId={ground.club.id} kit={ground.club.kit} scale={3} />}
            actions={
              <>
                {actions}
                <ButtonLink href="/ground/visit" variant="secondary" size="sm" icon="back">
                  {t("others")}
                </ButtonLink>
              </>
            }
          />
          <GroundSwitcher ground={ground} isVisit />
          <VisitedScene key={ground.id} ground={ground} />
          {children}
          <Sights ground={ground} />
          {!ground.club.isComputer && (
            <div className="mt-4 text-right text-muted">
              <ReportButton
                choices={ground.name === null ? ["club", "players"] : ["satellite"]}
                id={ground.id}
                name={ground.name ?? ground.club.name}
              />
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
