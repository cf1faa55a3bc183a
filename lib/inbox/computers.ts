import { nameKey, type Db } from "@/lib/platform";
import type { NoticeContent } from "./notify";

/** The parameters that hold a club's own name. A satellite may be called anything, so a place proves nothing. */
const CLUB_PARAMS = ["club", "attacker", "host", "homeClub", "awayClub", "loser", "judge"];

const clubsIn = ({ params }: NoticeContent): string[] =>
  CLUB_PARAMS.map((param) => String(params[param] ?? "")).filter(Boolean);

/**
 * The computer clubs that each of these notices names. Ask the answer about any of them. A notice keeps only names,
 * which is enough: no two clubs share one, and a computer club keeps its own for good.
 */
export async function computersIn(
  db: Db,
  notices: readonly NoticeContent[],
): Promise<(notice: NoticeContent) => string[]> {
  const keys = notices.flatMap(clubsIn).map(nameKey);
  const where = { nameKey: { in: keys }, accountId: null };
  const computers = keys.length > 0 ? await db.club.findMany({ where, select: { name: true } }) : [];
  return (notice) => clubsIn(notice).filter((club) => computers.some(({ name }) => name === club));
}
