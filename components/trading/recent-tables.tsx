import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { playerOf } from "@/lib/trading/rules/tables/outcome";
import { placeOf } from "@/lib/trading/rules/tables/view";
import { tableAddress } from "./use-sit-down";

type Recent = View<"table.mine">["recent"];

function Line({ at, table, clubId }: Recent[number] & { clubId: string }): ReactNode {
  const t = useTranslations("table");
  const points = playerOf(table.players, clubId).bankedPoints;
  const place = placeOf(table.players, points);
  const isFinished = table.gamePhase === "results" && !table.isAbandoned;
  return (
    <Link
      href={tableAddress(table.tableId)}
      className="flex flex-wrap items-center gap-x-4 gap-y-1 px-3 py-2 -outline-offset-4 hover:bg-ochre-soft sm:px-4"
    >
      <Badge
        tone={isFinished && place === 1 ? "ochre" : "neutral"}
        icon={isFinished && place === 1 ? "trophy" : undefined}
      >
        {isFinished ? t("results.place", { place }) : t("seat.left")}
      </Badge>
      <strong>{t("points", { points })}</strong>
      {table.players
        .filter(({ id }) => id !== clubId)
        .map((other) => (
          <span key={other.id} className="flex min-w-0 items-center gap-1.5 text-sm max-sm:order-last max-sm:w-full">
            <Crest clubId={other.id} kit={other.kit} />
            <span className="truncate">{other.name}</span>
            {other.isComputer && <ComputerBadge />}
          </span>
        ))}
      <span className="ml-auto text-sm text-muted">
        <RelativeTime at={at} />
      </span>
    </Link>
  );
}

export function RecentTables({ recent, clubId }: { recent: Recent; clubId: string }): ReactNode {
  const t = useTranslations("table.recent");
  return (
    <Panel title={t("title")} icon="trophy" flush className="max-lg:order-last">
      {recent.length === 0 ? (
        <EmptyState icon="trade" title={t("none")}>
          {t("noneHint")}
        </EmptyState>
      ) : (
        <ul className="divide-y">
          {recent.map((entry) => (
            <li key={entry.table.tableId}>
              <Line {...entry} clubId={clubId} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
