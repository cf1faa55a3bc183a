import { allianceIdOf, alliesOf, memberIdsOf, membersLeft, treatyEnded } from "@/lib/alliances";
import { clubClosing } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineHandler, defineJob, nothing, schedule, type Context } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { guestsLeft, standsContested } from "../../marches/events";
import { guestsAt, sendHome } from "../../marches/guests";
import { station } from "../../marches/station";
import { ARENA_HOLD_TO_WIN } from "../../rules/map/balance";
import { headcount, NOBODY, worthOf } from "../../rules/supporters/troops";
import { setLocals } from "../../supporters/garrisons";
import { ARENA_ID, loadSite } from "../sites";
import { presentEra, timesHeld, type Spell } from "./era";
import { ARENA_PAGE, arenaSubjects, crown, refreshArena } from "./turning";

async function endSpell(context: Context, { id, allianceId }: Spell): Promise<void> {
  await context.db.arenaSpell.updateMany({ where: { id }, data: { endsAt: context.worldNow } });
  await notify(context, await memberIdsOf(context.db, allianceId), { kind: "arenaLost", params: {}, href: ARENA_PAGE });
}

async function beginSpell(context: Context, allianceId: string): Promise<void> {
  const { db, worldNow } = context;
  const held = (await timesHeld(context)).find((one) => one.allianceId === allianceId)?.held ?? 0;
  const eraNumber = (await presentEra(context)).number;
  const { id } = await db.arenaSpell.create({ data: { eraNumber, allianceId, startsAt: worldNow } });
  await schedule(context, crown, after(worldNow, Math.max(0, ARENA_HOLD_TO_WIN - held)), { spellId: id });
  await notify(context, await memberIdsOf(db, allianceId), { kind: "arenaTaken", params: {}, href: ARENA_PAGE });
}

/** An alliance holds the arena while some of its own supporters stand there. Only they and its allies' may stay. */
async function review(context: Context): Promise<void> {
  const { db } = context;
  const [{ holding }, guests] = [await presentEra(context), await guestsAt(context, ARENA_ID)];
  const members = await db.allianceMember.findMany({
    where: { clubId: { in: guests.flatMap(({ clubId }) => clubId ?? []) } },
  });
  const isHeld = holding !== null && members.some(({ allianceId }) => allianceId === holding.allianceId);
  if (holding && !isHeld) await endSpell(context, holding);
  const sides = isHeld ? [holding.allianceId, ...(await alliesOf(context, holding.allianceId))] : [];
  const welcome = new Set(members.filter(({ allianceId }) => sides.includes(allianceId)).map(({ clubId }) => clubId));
  const strangers = guests.filter(({ clubId }) => !welcome.has(clubId ?? ""));
  await sendHome(context, await loadSite(db, ARENA_ID), strangers, "tieEnded");
  refreshArena(context);
}

export const reviewArena = defineJob({
  name: "arena.review",
  clock: "world",
  payload: nothing,
  subjects: arenaSubjects,
  run: review,
});

/** For changes that are made without the arena's lock. */
async function reviewSoon(context: Context): Promise<void> {
  const standing = await context.db.garrison.count({ where: { siteId: ARENA_ID, clubId: { not: null } } });
  if (standing > 0) await schedule(context, reviewArena, context.worldNow, {});
}

const contestArena = defineHandler(standsContested, async (context, { site, attackersWon, attackers }) => {
  if (site.kind !== "arena") return;
  const survivors = attackers.filter(({ left }) => headcount(left) > 0);
  const [leader] = survivors.toSorted((a, b) => worthOf(b.troops) - worthOf(a.troops));
  const allianceId = attackersWon && leader ? await allianceIdOf(context.db, leader.clubId) : null;
  if (allianceId) {
    await setLocals(context, ARENA_ID, NOBODY);
    await sendHome(context, site, await guestsAt(context, ARENA_ID), "changedHands");
    const { holding } = await presentEra(context);
    if (holding) await endSpell(context, holding);
    for (const { id } of survivors) await station(context, id, ARENA_ID);
    await beginSpell(context, allianceId);
  }
  await review(context);
});

export const arenaHandlers = [
  contestArena,
  defineHandler(guestsLeft, async (context, { siteId }) => (siteId === ARENA_ID ? review(context) : undefined)),
  defineHandler(membersLeft, reviewSoon),
  defineHandler(treatyEnded, reviewSoon),
  defineHandler(clubClosing, reviewSoon),
] as const;
