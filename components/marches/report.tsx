"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Terrace } from "@/components/art/terrace";
import { useGameQuery } from "@/components/data/use-game-query";
import { Amounts } from "@/components/ground/amounts";
import { LoyaltyPanel } from "@/components/grounds/loyalty-panel";
import { addressOfTroops } from "@/components/supporters/draft";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { isEmpty } from "@/lib/ground/rules/stock";
import { STADIUM_BONUS_A_LEVEL } from "@/lib/world/rules/marches/balance";
import type { Story } from "@/lib/world/rules/marches/report";
import { together, type Troops } from "@/lib/world/rules/supporters/troops";
import { calculatorAddress } from "./calculator-address";
import { Losses } from "./losses";
import { PlaceLink } from "./place";
import { LootPanel, MatchPanel } from "./report-spoils";
import type { Report } from "./views";
import { SideWorking, Verdict, type Side } from "./working";

const crowdOf = (story: Story, side: Side): Troops => together(story[side].map(({ troops }) => troops));

function Party({ party, clubs }: { party: Story[Side][number]; clubs: Report["clubs"] }): ReactNode {
  const t = useTranslations("march.report");
  const badge = clubs.find(({ id }) => id === party.club?.id);
  const name = party.club?.name ?? t("locals");
  return (
    <div className="border-t-2 border-edge">
      <h3 className="flex flex-wrap items-center gap-2 px-3 pt-2 text-xl sm:px-4">
        {badge && <Crest clubId={badge.id} kit={badge.kit} />}
        <bdi className="wrap-anywhere">{name}</bdi> {party.club?.isComputer && <ComputerBadge />}
      </h3>
      <Losses label={name} party={party} kit={badge?.kit} />
      {"loot" in party && !isEmpty(party.loot) && (
        <p className="px-3 pb-2 text-sm sm:px-4">
          {t("carriedOff")} <Amounts amounts={party.loot} />
        </p>
      )}
    </div>
  );
}

function SidePanel({ report: { story, clubs }, side }: { report: Report; side: Side }): ReactNode {
  const t = useTranslations("march");
  const won = story.working.winner === side && (
    <Badge tone="pine" icon="check">
      {t("report.louder")}
    </Badge>
  );
  return (
    <Panel title={t(`sides.${side}`)} icon={side === "attackers" ? "megaphone" : "shield"} action={won} flush>
      <SideWorking working={story.working} side={side} />
      {story[side].map((party, index) => (
        <Party key={index} party={party} clubs={clubs} />
      ))}
      {story[side].length === 0 && <p className="border-t px-3 py-2 text-muted sm:px-4">{t("losses.nobody")}</p>}
    </Panel>
  );
}

function Actions({ report: { story, side } }: { report: Report }): ReactNode {
  const [t, { data: own }] = [useTranslations("march.report"), useGameQuery("club.mine")];
  const { attack, baseAttack, stadiumBonus, levelsCancelled } = story.working;
  const [attackers, defenders] = [crowdOf(story, "attackers"), crowdOf(story, "defenders")];
  const stadium = Math.round(stadiumBonus / STADIUM_BONUS_A_LEVEL) + levelsCancelled;
  const brought = together(story.attackers.filter(({ club }) => club?.id === own?.id).map(({ troops }) => troops));
  const again = new URLSearchParams([["to", story.site.id], ...addressOfTroops(brought)]);
  return (
    <>
      <ButtonLink
        variant="secondary"
        icon="sliders"
        href={calculatorAddress({ attackers, defenders, stadium, isWar: attack > baseAttack })}
      >
        {t("calculate")}
      </ButtonLink>
      {side === "attackers" && (
        <ButtonLink icon="flag" href={`/world/send?${again}`}>
          {t("again")}
        </ButtonLink>
      )}
    </>
  );
}

export function AwayReport({ reportId }: { reportId: string }): ReactNode {
  const t = useTranslations("march.report");
  return (
    <Loaded query={useGameQuery("march.report", { reportId })}>
      {(report) => {
        const { story, clubs } = report;
        const leaders = {
          attackers: story.attackers[0]?.club?.id,
          defenders: story.defenders[0]?.club?.id ?? story.site.id,
        };
        return (
          <>
            <PageHeader
              eyebrow={<LocalTime at={report.at} />}
              title={t.rich("heading", { place: () => <PlaceLink place={story.site} /> })}
              actions={<Actions report={report} />}
            />
            <Panel flush className="mb-4 overflow-hidden">
              <div className="grid grid-cols-2 divide-x-2 divide-edge border-b-2 border-edge">
                {(["attackers", "defenders"] as const).map((side) => (
                  <Terrace
                    key={side}
                    troops={crowdOf(story, side)}
                    kit={clubs.find(({ id }) => id === leaders[side])?.kit}
                  />
                ))}
              </div>
              <Verdict working={story.working} />
            </Panel>
            <div className="grid gap-4 lg:grid-cols-2">
              {story.loyalty ? <LoyaltyPanel loyalty={story.loyalty} /> : <MatchPanel story={story} />}
              <LootPanel story={story} />
              <SidePanel report={report} side="attackers" />
              <SidePanel report={report} side="defenders" />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
