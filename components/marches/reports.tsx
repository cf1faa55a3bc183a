"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { DAY } from "@/lib/platform/rules/time";
import { REPORTS_KEPT_FOR } from "@/lib/world/rules/marches/balance";
import { usePlaceName } from "./place";

function Row({ report }: { report: View<"march.reports">["reports"][number] }): ReactNode {
  const [t, nameOf] = [useTranslations("march.reports"), usePlaceName()];
  const { id, at, site, side, winner, visitors, againstComputer, goals, loot } = report;
  const rival = side === "attackers" ? "defenders" : "attackers";
  return (
    <li>
      <Link
        href={`/world/movements/reports/${id}`}
        className="flex items-center gap-3 px-3 py-2.5 hover:bg-ochre-soft sm:px-4"
      >
        <Icon
          name={side === "attackers" ? "megaphone" : "shield"}
          scale={2}
          className={winner === side ? "text-pine" : "text-danger"}
        />
        <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1">
          <strong className="grow wrap-anywhere max-md:w-full">
            {t(`row.${side}`, { place: nameOf(site), club: visitors[0] ?? "", others: visitors.length - 1 })}
          </strong>{" "}
          {againstComputer && <ComputerBadge />}{" "}
          <Badge tone={winner === side ? "pine" : "danger"}>{t(winner === side ? "won" : "lost")}</Badge>{" "}
          {goals && <Badge icon="ball">{`${goals[side]}–${goals[rival]}`}</Badge>}{" "}
          {loot > 0 && <Badge tone="ochre">{t(`loot.${side}`, { loot })}</Badge>}{" "}
          <span className="text-sm text-muted">
            <LocalTime at={at} />
          </span>
        </span>
      </Link>
    </li>
  );
}

export function Reports(): ReactNode {
  const [t, pages] = [useTranslations("march.reports"), usePages()];
  const query = useGameQuery("march.reports", { skip: pages.before }, { keepPrevious: true });
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead", { days: REPORTS_KEPT_FOR / DAY })} />
      <Panel flush>
        <Paged pages={pages} query={query}>
          {({ reports }) => (
            <>
              {reports.length === 0 && (
                <EmptyState
                  icon="book"
                  title={t("empty.title")}
                  action={<ButtonLink href="/world">{t("empty.action")}</ButtonLink>}
                >
                  {t("empty.text")}
                </EmptyState>
              )}
              <ul className="divide-y empty:hidden">
                {reports.map((report) => (
                  <Row key={report.id} report={report} />
                ))}
              </ul>
            </>
          )}
        </Paged>
      </Panel>
    </>
  );
}
