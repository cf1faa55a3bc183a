import { anyClub, defineQuery, nothing, type Reader } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import type { ActingMember } from "../access";
import { loadWaits } from "../joining";
import { loadRoster } from "../roster";
import { may } from "../rules/permissions";

/** What waits for this member's answer. */
async function countWaiting(
  { db, worldNow }: Reader,
  { allianceId, role }: ActingMember,
): Promise<Record<"applications", number>> {
  const open = { lapsesAt: { gt: worldNow } };
  return {
    applications: may(role, "admit") ? await db.allianceApplication.count({ where: { allianceId, ...open } }) : 0,
  };
}

export const mine = defineQuery({
  name: "alliance.mine",
  summary: "Where the caller stands: their alliance and rank, or else their applications and when they may join",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow, runtime } = reader;
    const member = await db.allianceMember.findUnique({ where: { clubId } });
    const applications = await db.allianceApplication.findMany({
      where: { clubId, lapsesAt: { gt: worldNow } },
      orderBy: { at: "asc" },
      select: { lapsesAt: true, alliance: { select: { id: true, name: true, tag: true } } },
    });
    return {
      clubId,
      alliance: member && {
        ...(await loadRoster(db, member.allianceId)),
        role: member.role,
        waiting: await countWaiting(reader, member),
      },
      applications: applications.map(({ alliance, lapsesAt }) => ({
        alliance,
        lapsesAt: toReal(runtime.timeline, worldInstant(lapsesAt)),
      })),
      waitUntil: await loadWaits(reader, clubId),
    };
  },
});
