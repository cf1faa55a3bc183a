"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { SECOND } from "@/lib/platform/rules/time";
import { PRIZE, QUICK_MATCH_WAIT, TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";
import { Columns } from "./columns";
import { PLACES, px } from "./places";
import { RecentTables } from "./recent-tables";
import { RulesInBrief } from "./rules-in-brief";
import { Scene } from "./scene";
import { Stack } from "./sprite";
import { tableAddress, useSitDown } from "./use-sit-down";

const LAID_OUT = [
  ["near", "turkey"],
  ["left", "coffee"],
  ["right", "corn"],
] as const;

function WaysIn({ seatAt }: { seatAt: string | null }): ReactNode {
  const t = useTranslations("table.lobby");
  const [quick, open] = [useSitDown("table.quickMatch"), useSitDown("table.open")];
  if (seatAt && !quick.busy && !open.busy) {
    return (
      <>
        <ButtonLink size="lg" variant="sun" icon="next" href={tableAddress(seatAt)}>
          {t("backToSeat")}
        </ButtonLink>
        <p className="text-sm text-muted">{t("seatHint")}</p>
      </>
    );
  }
  return (
    <>
      <Button size="lg" icon="play" busy={quick.busy} onClick={() => quick.sit({})}>
        {t("quick")}
      </Button>
      <p className="mb-2 text-sm text-muted">{t("quickHint", { seconds: QUICK_MATCH_WAIT / SECOND })}</p>
      <Button variant="secondary" icon="person" busy={open.busy} onClick={() => open.sit({ private: true })}>
        {t("private")}
      </Button>
      <p className="text-sm text-muted">{t("privateHint")}</p>
    </>
  );
}

function PrizeNote({ nextAt }: { nextAt: number | null }): ReactNode {
  const [t, now] = [useTranslations("table.prize"), useNow()];
  const isWaiting = nextAt === null || (now !== null && now >= nextAt);
  return (
    <Notice tone={isWaiting ? "ochre" : "neutral"} icon="trophy">
      {isWaiting ? t("waiting", PRIZE) : t.rich("next", { time: () => <Countdown until={nextAt} /> })}
    </Notice>
  );
}

export function Lobby({ clubId }: { clubId: string }): ReactNode {
  const t = useTranslations("table.lobby");
  return (
    <Loaded query={useGameQuery("table.mine")}>
      {({ tableId, recent, nextPrizeAt }) => (
        <>
          <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
          <Columns
            lead={
              <Panel>
                <div className="grid gap-2">
                  <WaysIn seatAt={tableId} />
                  <PrizeNote nextAt={nextPrizeAt} />
                </div>
              </Panel>
            }
            aside={<RulesInBrief />}
          >
            <Scene players={[]} viewerId={clubId}>
              {LAID_OUT.map(([place, good]) => (
                <div
                  key={good}
                  className="absolute -translate-x-1/2 -translate-y-full"
                  style={{ left: px(PLACES[place].x), top: px(PLACES[place].pileY) }}
                >
                  <Stack good={good} count={TOKENS_DEALT} />
                </div>
              ))}
            </Scene>
            <RecentTables recent={recent} clubId={clubId} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}
