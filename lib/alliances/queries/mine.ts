import { countChatCases } from "@/lib/fair-play";
import { anyClub, defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import type { ActingMember } from "../access";
import { FLAG_FIELDS, toFlag } from "../flags";
import { loadWaits } from "../joining";
import { membershipOf } from "../members";
import { loadRoster } from "../roster";
import { may } from "../rules/permissions";

type Waiting = Record<"applications" | "proposals" | "reports", number>;

/** What waits for this member's answer. */
async function countWaiting({ db, worldNow }: Reader, { clubId, allianceId, role }: ActingMember): Promise<Waiting> {
  const open = { lapsesAt: { gt: worldNow } };
  return {
    reports: may(role, "judgeReports") ? await countChatCases(db, { clubId, allianceId }) : 0,
    applications: may(role, "admit") ? await db.allianceApplication.count({ where: { allianceId, ...open } }) : 0,
    proposals: may(role, "changeDiplomacy")
      ? await db.allianceProposal.count({ where: { toId: allianceId, ...open } })
      : 0,
  };
}

export const mine = defineQuery({
  name: "alliance.mine",
  summary:
    "Where the caller stands: alliance and rank, applications, invitations, and the waits and peace after leaving",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow } = reader;
    const open = { where: { clubId, lapsesAt: { gt: worldNow } }, orderBy: { at: "asc" } } as const;
    const [member, waitUntil, [{ peaceUntil }]] = await Promise.all([
      membershipOf(db, clubId),
      loadWaits(reader, clubId),
      db.$queryRaw<[{ peaceUntil: number | null }]>`
        SELECT max("endsAt") AS "peaceUntil" FROM "AllianceTruce"
        WHERE "endsAt" > ${worldNow}::float8 AND ${clubId} = ANY("leaverIds")`,
    ]);
    // Joining withdraws them, and a member can make no more.
    const applications = member
      ? []
      : await db.allianceApplication.findMany({
          ...open,
          select: { lapsesAt: true, alliance: { select: { id: true, name: true, tag: true } } },
        });
    // Prisma would look for their alliances even if there were none.
    const invitations = (await db.allianceInvitation.findFirst({ ...open, select: { clubId: true } }))
      ? await db.allianceInvitation.findMany({ ...open, include: { alliance: { select: FLAG_FIELDS } } })
      : [];
    return {
      clubId,
      alliance: member && {
        ...(await loadRoster(db, member.allianceId)),
        role: member.role,
        waiting: await countWaiting(reader, member),
      },
      applications: applications.map(({ alliance, lapsesAt }) => ({ alliance, lapsesAt: shownTime(reader, lapsesAt) })),
      invitations: invitations.map(({ alliance, role, note, lapsesAt }) => ({
        alliance: toFlag(alliance),
        role,
        note,
        lapsesAt: shownTime(reader, lapsesAt),
      })),
      waitUntil,
      peaceUntil: shownTime(reader, peaceUntil),
    };
  },
});
