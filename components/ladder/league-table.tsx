import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { useRowsDrawn } from "@/components/ui/use-awake";
import { RANKED_AWAY_DAYS } from "@/lib/duels/rules/ladder/balance";
import { hasScored } from "@/lib/duels/rules/ladder/season";
import { ChallengeDialog, useObstacle } from "./challenge-dialog";
import type { League, Line } from "./views";

const RESULTS = ["won", "drawn", "lost"] as const;
const ZONES = { up: "bg-pine text-on-accent", down: "bg-danger text-on-accent" } as const;

function Action({ league, rival }: { league: League; rival: Line }): ReactNode {
  const [t, short] = [useTranslations("ladder.challenge"), useTranslations("truce.short")];
  const obstacle = useObstacle({ league, rival });
  if (obstacle) {
    return (
      <Explain text={obstacle} className="min-h-9 text-xs leading-tight font-bold text-muted">
        {rival.bar ? short(rival.bar.rule) : t(rival.againAt === null ? "waiting" : "played")}
      </Explain>
    );
  }
  const button = (
    <Button variant="secondary" size="sm" icon="clash" aria-label={t("title", { club: rival.club.name })}>
      <span className="max-sm:hidden">{t("button")}</span>
    </Button>
  );
  return <ChallengeDialog league={league} rival={rival} trigger={button} />;
}

function Row({ league, line }: { league: League; line: Line }): ReactNode {
  const [t, format] = [useTranslations("ladder.table"), useFormatter()];
  const { club, position, tag } = line;
  // A place at the top takes nobody up who hasn't scored.
  const zone = line.zone === "up" && !hasScored(line) ? null : line.zone;
  const isOwn = club.id === league.clubId;
  return (
    <tr data-own={isOwn}>
      <td>
        <span
          className={clsx(
            "flex h-7 w-9 items-center justify-center gap-0.5 rounded-xs font-black",
            zone && ZONES[zone],
          )}
        >
          {position}
          {zone && <Icon name="down" className={clsx(zone === "up" && "rotate-180")} />}
          {zone && <span className="sr-only">{t(zone)}</span>}
        </span>
      </td>
      <td className="w-full max-sm:px-0!">
        <div className="flex items-center gap-2">
          <Crest clubId={club.id} kit={club.kit} />
          <p className="min-w-0 leading-tight wrap-anywhere">
            <Link
              href={`/ground/${club.id}`}
              className="inline-block py-1 font-extrabold hover:text-clay hover:underline"
            >
              <bdi>{club.name}</bdi>
            </Link>{" "}
            {tag && <bdi className="text-xs font-extrabold whitespace-nowrap text-clay">[{tag}]</bdi>}{" "}
            {club.isComputer && <ComputerBadge />}
          </p>
        </div>
      </td>
      {[...RESULTS, "stars" as const].map((column) => (
        <td key={column} className="figure text-muted max-sm:hidden">
          {line[column]}
        </td>
      ))}
      <td className="figure text-base font-black">{format.number(line.trophies)}</td>
      <td className="text-right">{!isOwn && <Action league={league} rival={line} />}</td>
    </tr>
  );
}

export function LeagueTable({ league }: { league: League }): ReactNode {
  const t = useTranslations("ladder.table");
  const drawn = useRowsDrawn(10);
  return (
    <DataTable label={t("label")}>
      <thead>
        <tr>
          <th>
            <Explain text={t("order")}>#</Explain>
          </th>
          <th className="max-sm:px-0!">{t("club")}</th>
          {RESULTS.map((column) => (
            <th key={column} className="figure max-sm:hidden">
              <Explain text={t(`${column}Explained`, { awayDays: RANKED_AWAY_DAYS })}>{t(column)}</Explain>
            </th>
          ))}
          {(["stars", "trophies"] as const).map((column) => (
            <th key={column} className={clsx("figure", column === "stars" && "max-sm:hidden")}>
              <Explain plain text={t(`${column}Explained`)}>
                <Icon name={column === "stars" ? "star" : "trophy"} scale={2} className="text-ochre" />
                <span className="sr-only">{t(column)}</span>
              </Explain>
            </th>
          ))}
          <th>
            <span className="sr-only">{t("action")}</span>
          </th>
        </tr>
      </thead>
      <tbody className="*:*:py-1!">
        {league.table.slice(0, drawn).map((line) => (
          <Row key={line.clubId} league={league} line={line} />
        ))}
      </tbody>
    </DataTable>
  );
}
