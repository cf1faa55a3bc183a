import { BADGE_COLUMNS, BADGE_FIELDS, toBadge, type BadgeRow, type ClubBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Board } from "./rules/boards";

/** A club, with its alliance if it has one; or an alliance, in its Jarl's colours. */
export interface Entrant extends ClubBadge {
  readonly alliance: { readonly id: string; readonly tag: string } | null;
  readonly members: number | null;
}

async function loadClubs(db: Db, ids: string[]): Promise<Entrant[]> {
  const rows = await db.$queryRaw<(BadgeRow & Pick<Entrant, "alliance">)[]>`
    SELECT ${BADGE_COLUMNS}, (
      SELECT json_build_object('id', id, 'tag', tag) FROM "AllianceMember" JOIN "Alliance" ON id = "allianceId"
      WHERE "clubId" = club.id) AS alliance
    FROM "Club" club WHERE id = ANY(${ids}::text[])`;
  return rows.map((row) => ({ ...toBadge(row), alliance: row.alliance, members: null }));
}

async function loadAlliances(db: Db, ids: string[]): Promise<Entrant[]> {
  const rows = await db.alliance.findMany({
    where: { id: { in: ids } },
    include: {
      members: { where: { role: "jarl" }, select: { club: { select: BADGE_FIELDS } } },
    },
  });
  return rows.flatMap(({ id, name, tag, members, memberCount }) =>
    members.map(({ club }) => ({ ...toBadge(club), id, name, alliance: { id, tag }, members: memberCount })),
  );
}

export const LOAD_ENTRANTS: Record<Board["of"], typeof loadClubs> = { club: loadClubs, alliance: loadAlliances };
