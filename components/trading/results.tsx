import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ManagerPortrait } from "@/components/account/manager-portrait";
import { Crest } from "@/components/art/crest";
import { GroundLink } from "@/components/ground/ground-link";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { temperamentOf } from "@/lib/computer-clubs/rules/temperament";
import { POINTS, TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";
import { pointsByRound } from "@/lib/trading/rules/tables/figures";
import { placeOf, type PlayerView, type TableView } from "@/lib/trading/rules/tables/view";
import { Reckoning } from "./reckoning";
import { useSitDown } from "./use-sit-down";

function Card({ table, player, isViewer }: { table: TableView; player: PlayerView; isViewer: boolean }): ReactNode {
  const t = useTranslations("table");
  const place = placeOf(table.players, player.bankedPoints);
  const seat = table.players.indexOf(player);
  return (
    <li
      className={clsx(
        "flex gap-4 rounded-md border-2 border-edge p-3 shadow-print lg:p-4",
        isViewer ? "bg-ochre-soft" : "bg-card",
      )}
    >
      <div className="flex flex-col items-center gap-2">
        <ManagerPortrait clubId={player.id} face={player.managerFace} kit={player.kit} scale={3} />
        <Badge tone={place === 1 ? "ochre" : "neutral"} icon={place === 1 ? "trophy" : undefined}>
          {t("results.place", { place })}
        </Badge>
      </div>
      <div className="min-w-0 grow">
        <h2 className="flex items-center gap-2 font-sans text-base font-extrabold wrap-anywhere">
          <Crest clubId={player.id} kit={player.kit} />
          <GroundLink club={player} />
        </h2>
        <p className="text-3xl font-extrabold">{t("points", { points: player.bankedPoints })}</p>
        <p className="text-sm text-muted">
          {t("results.byRound", { sum: pointsByRound(table.banked, seat).join(", ") })}
        </p>
        <p className="mt-1.5 flex flex-wrap gap-1">
          <Badge tone="pine">{t("results.trades", { count: player.trades })}</Badge>
          {player.snatches > 0 && <Badge tone="danger">{t("seat.snatches", { count: player.snatches })}</Badge>}
          {player.isComputer && <ComputerBadge />}
          {player.hasLeft && <Badge icon="exit">{t("seat.left")}</Badge>}
        </p>
        {player.isComputer && <p className="mt-1.5 text-sm">{t(`temperaments.${temperamentOf(player.id)}`)}</p>}
      </div>
    </li>
  );
}

export function Results({ table, me }: { table: TableView; me: PlayerView }): ReactNode {
  const t = useTranslations("table");
  const [again, quick] = [useSitDown("table.playAgain"), useSitDown("table.quickMatch")];
  const { players, banked, tableId } = table;
  const place = placeOf(players, me.bankedPoints);
  const isShared = players.some((player) => player !== me && player.bankedPoints === me.bankedPoints);
  const dealt = banked.length * players.length * TOKENS_DEALT;
  const total = players.reduce((sum, player) => sum + player.bankedPoints, 0);
  return (
    <>
      <PageHeader
        eyebrow={t(table.isAbandoned ? "results.abandoned" : "results.fullTime")}
        title={t(isShared && place === 1 ? "results.sharedWin" : "results.headline", { place })}
        lead={t("results.together", { total, least: dealt * POINTS.own, most: dealt * POINTS.foreign })}
        actions={
          <>
            <Button
              icon="play"
              busy={again.busy || quick.busy}
              onClick={() => (table.isPrivate ? again.sit({ tableId }) : quick.sit({}))}
            >
              {t("results.playAgain")}
            </Button>
            <ButtonLink variant="secondary" href="/trade">
              {t("backToBar")}
            </ButtonLink>
          </>
        }
      />
      <ol aria-label={t("results.title")} className="mb-5 grid grid-cols-1 gap-4 lg:grid-cols-3">
        {players
          .toSorted((one, other) => other.bankedPoints - one.bankedPoints)
          .map((player) => (
            <Card key={player.id} table={table} player={player} isViewer={player === me} />
          ))}
      </ol>
      <Reckoning tableId={tableId} />
    </>
  );
}
