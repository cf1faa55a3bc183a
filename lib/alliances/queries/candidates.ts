import { z } from "zod";
import { BADGE_FIELDS, searchNames, toBadge } from "@/lib/clubs";
import { populationsOf } from "@/lib/ground";
import { defineQuery, nameKey, type Db } from "@/lib/platform";
import { memberWhoMay } from "../access";
import { CANDIDATES_SHOWN } from "../rules/balance";
import { searchInput, unbracketed } from "../search";

async function newestHolding(db: Db, search: string): Promise<string[]> {
  const { holds } = await searchNames(db, unbracketed(search));
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Club" WHERE ${holds} AND "nameKey" <> ${nameKey(search)}
    ORDER BY "accountId" IS NULL, "foundedAt" DESC LIMIT ${CANDIDATES_SHOWN}`;
  return found.map(({ id }) => id);
}

export const candidates = defineQuery({
  name: "alliance.candidates",
  summary: "Clubs to invite, people's first: those whose name holds `search`, or else the newest with no alliance",
  access: memberWhoMay("admit"),
  input: z.object({ search: searchInput }),
  async run({ db, worldNow }, { allianceId }, { search }) {
    const open = { allianceId, lapsesAt: { gt: worldNow } };
    const select = {
      ...BADGE_FIELDS,
      managerName: true,
      membership: { select: { alliance: { select: { id: true, tag: true } } } },
      applications: { where: open },
      invitations: { where: open },
    };
    const key = nameKey(search);
    const unclaimed = { membership: null, invitations: { none: open }, applications: { none: open } };
    // A short name could be crowded out by the longer ones that hold it.
    const clubs = await db.club.findMany({ where: { nameKey: key }, select });
    const wanted = search ? { id: { in: await newestHolding(db, search) } } : unclaimed;
    for (const accountId of [{ not: null }, null]) {
      const where = { accountId, ...wanted };
      const take = CANDIDATES_SHOWN - clubs.length;
      if (take > 0) clubs.push(...(await db.club.findMany({ where, orderBy: { foundedAt: "desc" }, take, select })));
    }
    const populations = await populationsOf(
      db,
      clubs.map(({ id }) => id),
    );
    return {
      clubs: clubs.map((club) => ({
        club: toBadge(club),
        managerName: club.managerName,
        population: populations.get(club.id) ?? 0,
        alliance: club.membership?.alliance ?? null,
        applied: club.applications.length > 0,
        invited: club.invitations.length > 0,
      })),
    };
  },
});
