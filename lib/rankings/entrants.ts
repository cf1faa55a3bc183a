import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Board } from "./rules/boards";

/** A club, with its alliance if it has one; or an alliance, in its Jarl's colours. */
export interface Entrant extends ClubBadge {
  readonly alliance: { readonly id: string; readonly tag: string } | null;
  readonly members: number | null;
}

async function loadClubs(db: Db, ids: string[]): Promise<Entrant[]> {
  const rows = await db.club.findMany({
    where: { id: { in: ids } },
    select: { ...BADGE_FIELDS, membership: { select: { alliance: { select: { id: true, tag: true } } } } },
  });
  return rows.map((row) => ({ ...toBadge(row), alliance: row.membership?.alliance ?? null, members: null }));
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
