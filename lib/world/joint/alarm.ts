import { alliesOf } from "@/lib/alliances";
import { loadBadge } from "@/lib/clubs";
import { notifyOnce } from "@/lib/inbox";
import { defineHandler, refresh, type Context, type Reader } from "@/lib/platform";
import { arenaKeeper } from "../map/arena/era";
import { marchDeparted, marchTurnedBack } from "../marches/events";
import type { March } from "../marches/march";

interface Friend {
  readonly clubId: string;
  readonly isMate: boolean;
  readonly isComputer: boolean;
}

/** The members of an alliance and of its allies: those who may reinforce each other, and see attacks coming. */
export async function friendsOf(reader: Reader, allianceId: string): Promise<Friend[]> {
  const members = await reader.db.allianceMember.findMany({
    where: { allianceId: { in: [allianceId, ...(await alliesOf(reader, allianceId))] } },
    select: { clubId: true, allianceId: true, club: { select: { accountId: true } } },
  });
  return members.map(({ clubId, club, ...member }) => ({
    clubId,
    isMate: member.allianceId === allianceId,
    isComputer: club.accountId === null,
  }));
}

/** Has the lookouts of the target's friends show the road as it now is, and answers who they are. */
async function refreshLookouts(context: Context, { mission, siteKind, targetClubId }: March): Promise<Friend[]> {
  const hostId = siteKind === "arena" ? await arenaKeeper(context.db) : targetClubId;
  if (hostId === null || (mission !== "attack" && mission !== "reinforce")) return [];
  const member = await context.db.allianceMember.findUnique({ where: { clubId: hostId } });
  const friends = member ? await friendsOf(context, member.allianceId) : [];
  const clubIds = friends.map(({ clubId }) => clubId);
  context.tell(clubIds, refresh, { queries: ["alliance.attacks", "alliance.alerts"] });
  return friends;
}

/** Waves from one club, and the marches of one plan, sound it once while the first is on the road. */
const soundAlarm = defineHandler(marchDeparted, async (context, { march }) => {
  const { db } = context;
  const { id, clubId, siteId, siteKind, targetClubId, partyId, x, y } = march;
  const friends = await refreshLookouts(context, march);
  const mates = friends.filter((friend) => friend.isMate && !friend.isComputer && friend.clubId !== targetClubId);
  if (march.mission !== "attack" || mates.length === 0) return;
  const sameSource = [{ clubId }, ...(partyId === null ? [] : [{ partyId }])];
  if (await db.march.count({ where: { siteId, leg: "out", mission: "attack", id: { not: id }, OR: sameSource } }))
    return;
  const attacker = await loadBadge(db, clubId);
  const params = {
    club: targetClubId === null ? "" : (await loadBadge(db, targetClubId)).name,
    attacker: attacker.name,
    kind: siteKind ?? "home",
    place: march.siteName ?? "",
    x,
    y,
  };
  const mateIds = mates.map((mate) => mate.clubId);
  await notifyOnce(context, mateIds, { kind: "memberAttacked", params, href: `/alliance/lookout?help=${siteId}` });
});

const standDown = defineHandler(marchTurnedBack, async (context, { march }) => {
  await refreshLookouts(context, march);
});

export const alarmHandlers = [soundAlarm, standDown] as const;
