import { BADGE_FIELDS, toBadge, type ClubBadge } from "@/lib/clubs";
import { anyAccount, defineQuery, nothing } from "@/lib/platform";
import { HOUSEHOLD } from "../../rules/balance";
import { householdsOf } from "../roll";

export const myHousehold = defineQuery({
  name: "household.mine",
  summary: "Who shares the caller's home, and the declarations that wait for an answer",
  access: anyAccount,
  input: nothing,
  async run(reader, { accountId }) {
    const { db, now } = reader;
    const members = await householdsOf(reader, [accountId]);
    const invitations = await db.householdInvitation.findMany({
      where: {
        OR: [{ fromId: accountId }, { toId: accountId }],
        at: { gte: new Date(now - HOUSEHOLD.invitationLasts) },
      },
      orderBy: { at: "asc" },
    });
    const ids = [
      ...members.map((member) => member.accountId),
      ...invitations.flatMap(({ fromId, toId }) => [fromId, toId]),
    ];
    const clubs = await db.club.findMany({ where: { accountId: { in: ids } }, select: BADGE_FIELDS });
    const badgeOf = (id: string): ClubBadge[] => clubs.filter((club) => club.accountId === id).map(toBadge);
    return {
      members: members.map(({ accountId: id, endsAt, markedBy }) => ({
        club: badgeOf(id)[0] ?? null,
        isYou: id === accountId,
        isMarked: markedBy !== null,
        endsAt: endsAt?.getTime() ?? null,
      })),
      invited: invitations.flatMap(({ fromId, toId }) => (fromId === accountId ? badgeOf(toId) : [])),
      invitedBy: invitations.flatMap(({ fromId, toId }) => (toId === accountId ? badgeOf(fromId) : [])),
    };
  },
});
