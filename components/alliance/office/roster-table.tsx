import clsx from "clsx";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Meter } from "@/components/ui/meter";
import { RelativeTime } from "@/components/ui/time";
import { ClubLine } from "../club-line";
import { ManageMember } from "../manage-member";
import { useMembership } from "../membership";
import { RankBadge } from "../rank-badge";
import { arrange, COLUMNS, pressed, type Listed, type Order } from "./roster-order";

/** On a phone each row folds into a card of two lines, and the headings into a row of buttons. */
function Row({ member, total, largest }: { member: Listed; total: number; largest: number }): ReactNode {
  const [t, format] = [useTranslations("office.roster"), useFormatter()];
  const { alliance, clubId } = useMembership();
  const { population, absent, points } = member;
  return (
    <tr
      data-own={member.clubId === clubId}
      className="flex-wrap items-center gap-x-2 gap-y-1 max-md:flex max-md:px-3 max-md:py-2 max-md:*:p-0!"
    >
      <th scope="row" className="-order-2 min-w-0 font-normal max-md:w-[calc(100%-6.5rem)]">
        <ClubLine {...member} />
      </th>
      <td className="grow">
        <RankBadge role={member.role} />
      </td>
      <td className={clsx(absent && "font-extrabold text-danger")}>
        {absent && <Icon name="warning" className="mr-1" />}
        <RelativeTime at={member.seenAt} />
      </td>
      <td className="min-w-11">
        <div className="flex items-center justify-end gap-2">
          <Explain text={t("share", { population, share: population / (total || 1) })}>
            {format.number(population)}
          </Explain>
          <Meter
            label={t("columns.contribution")}
            value={population}
            max={largest || 1}
            className="w-16 max-sm:hidden"
          />
        </div>
        {points.attack + points.defence > 0 && (
          <Explain
            text={t("pointsExplained", points)}
            className="w-full justify-end! text-xs whitespace-nowrap text-muted"
          >
            <Icon name="clash" />
            {t("points", { points: points.attack + points.defence })}
          </Explain>
        )}
      </td>
      <td className="text-muted max-md:hidden">
        <RelativeTime at={member.joinedAt} />
      </td>
      <td className="-order-1 text-right max-md:w-24">
        <ManageMember alliance={alliance} member={member} />
      </td>
    </tr>
  );
}

export function RosterTable({ members, search }: { members: readonly Listed[]; search: string }): ReactNode {
  const [t, locale] = [useTranslations("office.roster"), useLocale()];
  const [order, setOrder] = useState<Order>({ column: "rank", descending: false });
  const populations = members.map(({ population }) => population);
  const scale = { total: populations.reduce((sum, one) => sum + one, 0), largest: Math.max(...populations) };
  const shown = arrange(members, order, search, locale);
  if (shown.length === 0)
    return (
      <p role="status" className="p-4 text-muted">
        {t("noMatch")}
      </p>
    );
  return (
    <table className="data-table max-md:block max-md:*:block">
      <caption className="sr-only">{t("title")}</caption>
      <thead>
        <tr className="flex-wrap justify-between border-edge max-md:flex max-md:border-b-2 max-md:px-2 max-md:*:border-0! max-md:*:px-1!">
          {COLUMNS.map((column) => (
            <th
              key={column}
              scope="col"
              aria-sort={order.column === column ? (order.descending ? "descending" : "ascending") : undefined}
              className={clsx(
                "py-0!",
                column === "joined" && "max-md:hidden",
                column === "contribution" && "text-right",
              )}
            >
              <button
                type="button"
                onClick={() => setOrder(pressed(order, column))}
                className={clsx(
                  "inline-flex min-h-11 items-center gap-1 uppercase hover:text-ink",
                  order.column === column && "text-clay",
                )}
              >
                {t(`columns.${column}`)}
                <Icon
                  name="down"
                  className={clsx(
                    order.column !== column && "opacity-30",
                    order.column === column && !order.descending && "rotate-180",
                  )}
                />
              </button>
            </th>
          ))}
          <td className="border-b-2 border-edge max-md:hidden" />
        </tr>
      </thead>
      <tbody>
        {shown.map((member) => (
          <Row key={member.clubId} member={member} {...scale} />
        ))}
      </tbody>
    </table>
  );
}
