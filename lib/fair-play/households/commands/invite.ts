import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { CLUB_NAME } from "@/lib/clubs/rules/limits";
import { barrierBetween, notify } from "@/lib/inbox";
import { defineCommand, lineInput, missing, nameKey, refuse } from "@/lib/platform";
import { HOUSEHOLD } from "../../rules/balance";
import { HOUSEHOLD_COMMAND } from "../access";
import { planHousehold, refreshHousehold } from "../roll";

export const invite = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.invite",
  summary: "Declares that a club's manager shares the caller's home. It counts once they confirm it",
  input: z.object({ clubName: lineInput(CLUB_NAME) }),
  async run(context, { accountId: fromId, clubId }, { clubName }) {
    const { db, now } = context;
    const field = "clubName";
    const club = await db.club.findUnique({ where: { nameKey: nameKey(clubName) } });
    if (!club?.accountId) throw missing("fairPlay.noSuchManager", { field, name: clubName });
    const toId = club.accountId;
    if (toId === fromId) throw refuse("fairPlay.ownClub", { field });
    const barrier = await barrierBetween(db, clubId, await loadBadge(db, club.id));
    if (barrier) throw refuse(`mail.${barrier}`, { field, club: club.name });
    const { newcomerIds } = await planHousehold(context, [fromId, toId]);
    if (!newcomerIds.includes(toId)) throw refuse("fairPlay.hasHousehold", { field, club: club.name });
    await db.householdInvitation.deleteMany({
      where: { fromId, at: { lt: new Date(now - HOUSEHOLD.invitationLasts) } },
    });
    const waiting = await db.householdInvitation.findMany({ where: { fromId } });
    if (waiting.some((invitation) => invitation.toId === toId)) return {};
    if (waiting.length >= HOUSEHOLD.most - 1) throw refuse("fairPlay.tooManyInvited", { most: HOUSEHOLD.most - 1 });
    await db.householdInvitation.createMany({ data: { fromId, toId, at: new Date(now) } });
    refreshHousehold(context, [fromId, toId]);
    const params = { club: (await loadBadge(db, clubId)).name };
    // Withdrawing and asking again rings no second bell.
    const unread = { clubId: club.id, kind: "householdInvited", read: false, params: { equals: params } };
    if (await db.notice.count({ where: unread })) return {};
    await notify(context, [club.id], { kind: "householdInvited", params, href: "/account#household" });
    return {};
  },
});
