import { bySeniority } from "@/lib/alliances/rules/roster";
import type { View } from "@/lib/game/types";

export type Listed = View<"alliance.roster">["members"][number];

export const COLUMNS = ["club", "rank", "seen", "contribution", "joined"] as const;
type Column = (typeof COLUMNS)[number];

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

/** A first press shows what an officer looks for: the top rank, the longest absent, the largest, the oldest. */
export function pressed(order: Order, column: Column): Order {
  return { column, descending: order.column === column ? !order.descending : column === "contribution" };
}

const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/** The members whose club or coach holds `search`, in order. Equals stay in order of seniority. */
export function arrange(
  members: readonly Listed[],
  { column, descending }: Order,
  search: string,
  locale: string,
): Listed[] {
  const compare: Record<Column, (one: Listed, other: Listed) => number> = {
    club: (one, other) => one.club.name.localeCompare(other.club.name, locale, { numeric: true }),
    rank: bySeniority,
    seen: (one, other) => one.seenAt - other.seenAt,
    contribution: (one, other) => one.population - other.population,
    joined: (one, other) => one.joinedAt - other.joinedAt,
  };
  return members
    .filter(({ club, managerName }) => [club.name, managerName].some((name) => folded(name).includes(folded(search))))
    .sort((one, other) => compare[column](one, other) * (descending ? -1 : 1) || bySeniority(one, other));
}
