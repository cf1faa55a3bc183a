import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { CLUB_NAME } from "@/lib/clubs/rules/limits";
import { barrierBetween, notify } from "@/lib/inbox";
import {
  anyClub,
  defineCommand,
  idInput,
  lineInput,
  missing,
  nameKey,
  nothing,
  refuse,
  signedIn,
} from "@/lib/platform";
import type { Access } from "@/lib/platform";
import { HOUSEHOLD } from "../rules/balance";
import { householdsOf, HOUSEHOLDS, joinHousehold, planHousehold, refreshHousehold } from "./roll";

const asManager: Access<{ accountId: string; clubId: string }> = {
  who: anyClub.who,
  async admit(caller, db) {
    return {
      clubId: (await anyClub.admit(caller, db)).clubId,
      accountId: (await signedIn.admit(caller, db)).accountId,
    };
  },
};

const HOUSEHOLD_COMMAND = { access: asManager, output: nothing, subjects: () => [HOUSEHOLDS] } as const;

const invite = defineCommand({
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

const confirm = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.confirm",
  summary: "Confirms sharing a home with the club that declared it",
  input: z.object({ clubId: idInput }),
  async run(context, { accountId: toId }, { clubId }) {
    const at = { gte: new Date(context.now - HOUSEHOLD.invitationLasts) };
    const invitation = await context.db.householdInvitation.findFirst({
      where: { toId, at, from: { club: { id: clubId } } },
    });
    if (!invitation) throw missing("fairPlay.noInvitation");
    await joinHousehold(context, [invitation.fromId, toId]);
    return {};
  },
});

const decline = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.decline",
  summary: "Drops the declaration between the caller and a club, whichever of them made it",
  input: z.object({ clubId: idInput }),
  async run(context, { accountId }, { clubId }) {
    const otherId = (await context.db.club.findUnique({ where: { id: clubId } }))?.accountId ?? accountId;
    const both = { in: [accountId, otherId] };
    const { count } = await context.db.householdInvitation.deleteMany({ where: { fromId: both, toId: both } });
    if (count === 0) throw missing("fairPlay.noInvitation");
    refreshHousehold(context, both.in);
    return {};
  },
});

const setLeaving = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.setLeaving",
  summary: "Gives a week's notice of leaving the household, or takes it back",
  input: z.object({ leaving: z.boolean() }),
  async run(context, { accountId }, { leaving }) {
    const members = await householdsOf(context, [accountId]);
    const own = members.find((member) => member.accountId === accountId);
    if (!own) throw refuse("fairPlay.noHousehold");
    if (own.markedBy !== null) throw refuse("fairPlay.markedHousehold");
    const endsAt = leaving ? (own.endsAt ?? new Date(context.now + HOUSEHOLD.notice)) : null;
    await context.db.householdMember.updateMany({ where: { accountId }, data: { endsAt } });
    refreshHousehold(
      context,
      members.map((member) => member.accountId),
    );
    return {};
  },
});

export const householdCommands = [invite, confirm, decline, setLeaving] as const;
