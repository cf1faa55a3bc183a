"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { ClubSearch } from "@/components/trading/market/club-search";
import { ComputerBadge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { ALERT_TIME, DUELS_A_PAIR, KEPT_FOR } from "@/lib/duels/rules/play/balance";
import { DAY, SECOND } from "@/lib/platform/rules/time";
import { DuelRow } from "./duel-row";
import { StarStickers } from "./duel-stars";
import { FriendlyButton } from "./friendly-button";
import { ShieldNotice } from "./shield-notice";

function Results(): ReactNode {
  const t = useTranslations("duel.list");
  const pages = usePages();
  const query = useGameQuery("duel.list", { skip: pages.before ?? 0 }, { keepPrevious: true });
  return (
    <Panel title={t("results", { days: KEPT_FOR.duels / DAY })} icon="clash" flush>
      <Paged pages={pages} query={query}>
        {({ duels }) =>
          duels.length === 0 ? (
            <EmptyState icon="clash" title={t("emptyTitle")}>
              {t("emptyText")}
            </EmptyState>
          ) : (
            <ul>
              {duels.map((duel) => (
                <DuelRow key={duel.id} duel={duel} />
              ))}
            </ul>
          )
        }
      </Paged>
    </Panel>
  );
}

function Friendlies(): ReactNode {
  const t = useTranslations("duel");
  return (
    <Panel title={t("list.friendlies")} icon="handshake">
      <ClubSearch>
        {({ club }) => (
          <div className="flex items-center gap-2 py-0.5">
            <Crest clubId={club.id} kit={club.kit} />
            <span className="min-w-0 grow text-sm font-bold wrap-anywhere">
              <bdi>{club.name}</bdi> {club.isComputer && <ComputerBadge />}
            </span>
            <FriendlyButton clubId={club.id} size="sm" aria-label={t("actions.friendlyWith", { club: club.name })}>
              {t("list.play")}
            </FriendlyButton>
          </div>
        )}
      </ClubSearch>
      <p className="mt-2 text-sm text-muted">{t("list.friendliesText")}</p>
    </Panel>
  );
}

export function DuelsPage(): ReactNode {
  const t = useTranslations("duel.list");
  // On a phone, someone with no duels yet is shown a way to play one before the empty list.
  const isNew = useGameQuery("duel.list", { skip: 0 }).data?.duels.length === 0;
  const board = (
    <ButtonLink href="/club/ghost-board" variant="secondary" size="sm" icon="book">
      {t("board")}
    </ButtonLink>
  );
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} actions={board} />
      <ShieldNotice />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_23rem]">
        <div className={clsx("flex min-w-0 flex-col gap-5", isNew && "max-lg:order-last")}>
          <Results />
          <Panel title={t("how")} icon="whistle">
            <div className="flex flex-col gap-4 text-sm">
              <p>{t("howAlert", { seconds: ALERT_TIME / SECOND })}</p>
              <StarStickers />
              <p>{t("howLimit", { times: DUELS_A_PAIR.max, days: KEPT_FOR.replays / DAY })}</p>
            </div>
          </Panel>
        </div>
        <Friendlies />
      </div>
    </>
  );
}
