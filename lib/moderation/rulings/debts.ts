import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { clubThawed } from "@/lib/fair-play";
import { deposit, groundSubject, pocketsOf, refreshGround, settle, type Pocket } from "@/lib/ground";
import { isEmpty, NO_STOCK, plus, stockFrom } from "@/lib/ground/rules/stock";
import { defineHandler, defineJob, refresh, schedule, transfer, type Context } from "@/lib/platform";
import type { Ruling } from "@/lib/platform/generated/client";
import { lockSubjects } from "@/lib/platform/locks";
import { after } from "@/lib/platform/rules/time";
import { withdrawOffers } from "@/lib/trading";
import { COLLECT_EVERY } from "../rules/balance";
import { storedDetails } from "../rules/details";

/** The stores and tills of all of a club's grounds, with what each holds. Its offers give up their escrow first. */
async function allPocketsOf(context: Context, clubId: string): Promise<Pocket[]> {
  const grounds = await context.db.ground.findMany({ where: { clubId }, select: { id: true }, orderBy: { id: "asc" } });
  await lockSubjects(
    context.db,
    grounds.map(({ id }) => groundSubject(id)),
  );
  await withdrawOffers(context, clubId);
  const pockets: Pocket[] = [];
  for (const { id } of grounds) pockets.push(...pocketsOf(await settle(context, id)));
  return pockets;
}

/** Takes what is owed from wherever the club keeps it, gold first. Nobody gets it. The club's lock is held. */
export async function collect(context: Context, clubId: string, debt: Ruling): Promise<void> {
  const { db } = context;
  const details = storedDetails.parse(debt.details);
  let [owed, taken] = [debt.owed, details.taken ?? NO_STOCK];
  const seizures = (await allPocketsOf(context, clubId)).map(([from, held]) => {
    const amounts = stockFrom((resource) => {
      const amount = Math.min(owed, held[resource]);
      owed -= amount;
      return amount;
    });
    taken = plus(taken, amounts);
    return { from, to: "sink:moderation", amounts, reason: "takenBack" } as const;
  });
  await transfer(context, ...seizures);
  await db.ruling.updateMany({ where: { id: debt.id }, data: { owed, details: { ...details, taken } } });
  refreshGround(context, clubId);
  context.tell([clubId], refresh, { queries: ["moderation.standing"] });
  // A frozen club makes nothing, so the calls begin again when it thaws.
  if (owed === 0 || (await db.frozenClub.count({ where: { clubId } }))) return;
  await schedule(context, collectDebt, after(context.worldNow, COLLECT_EVERY), { rulingId: debt.id, clubId });
}

export const collectDebt = defineJob({
  name: "moderation.collectDebt",
  clock: "world",
  payload: z.object({ rulingId: z.string(), clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { rulingId, clubId }): Promise<void> {
    const debt = await context.db.ruling.findUnique({ where: { id: rulingId } });
    if (debt?.accountId && debt.owed > 0) await collect(context, clubId, debt);
  },
});

export const resumeCollecting = defineHandler(clubThawed, async (context, { clubId }) => {
  const debts = await context.db.ruling.findMany({ where: { owed: { gt: 0 }, account: { club: { id: clubId } } } });
  const errands = debts.map(({ id }) => ({ rulingId: id, clubId }));
  await schedule(context, collectDebt, after(context.worldNow, COLLECT_EVERY), ...errands);
});

export async function giveBack(context: Context, clubId: string, debt: Ruling): Promise<void> {
  const { taken = NO_STOCK } = storedDetails.parse(debt.details);
  if (!isEmpty(taken))
    await deposit(context, clubId, { from: "source:moderation", amounts: taken, reason: "givenBack" });
}
