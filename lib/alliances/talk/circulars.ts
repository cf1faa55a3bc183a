import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import { missing, type Context, type Db, type Reader } from "@/lib/platform";
import type { Circular, Prisma } from "@/lib/platform/generated/client";
import { CIRCULARS_LISTED } from "../rules/talk";
import { loadMembers, refreshFor } from "./audience";

interface ListedCircular {
  readonly view: { id: number; club: ClubBadge; text: string; at: number; endsAt: number };
  readonly dismissedBy: readonly string[];
}

/** The newest first. */
export async function listCirculars(db: Db, where: Prisma.CircularWhereInput): Promise<ListedCircular[]> {
  const include = { club: { select: BADGE_FIELDS } };
  const rows = await db.circular.findMany({ where, include, orderBy: { id: "desc" }, take: CIRCULARS_LISTED });
  return rows.map(({ id, club, text, at, endsAt, dismissedBy }) => ({
    view: { id, club: toBadge(club), text, at: +at, endsAt: +endsAt },
    dismissedBy,
  }));
}

export async function activeCircular({ db, now }: Reader, allianceId: string, id: number): Promise<Circular> {
  const circular = await db.circular.findFirst({ where: { id, allianceId, endsAt: { gt: new Date(now) } } });
  if (!circular) throw missing("talk.circularOver");
  return circular;
}

export async function refreshCirculars(context: Context, allianceId: string): Promise<void> {
  refreshFor(context, await loadMembers(context.db, allianceId), "alliance.circulars", "alliance.circularDesk");
}
