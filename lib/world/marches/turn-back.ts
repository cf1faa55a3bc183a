import { z } from "zod";
import { setAttackUntil } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineJob, emit, schedule, shownTime, type Context } from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { RECALL_WITHIN } from "../rules/marches/balance";
import { refreshSupporters } from "../supporters/refresh";
import { marchTurnedBack } from "./events";
import { homeward, saveAndExpect } from "./homecoming";
import { findMarch, placeIdsOf, subjectsOf, type March } from "./march";
import { placeParams } from "./notices";

const REASONS = ["peace", "holiday", "gone", "changedHands", "noGuests", "barred", "calledOff"] as const;
export type TurnReason = (typeof REASONS)[number];

export const canBeRecalled = (context: Context, { departedAt }: March): boolean =>
  context.now - shownTime(context, departedAt) <= RECALL_WITHIN;

/** Keeps a ground's hold in step with the attacks that are on their way to it. */
export async function watchRoad(context: Context, { mission, siteId }: March): Promise<void> {
  if (mission !== "attack" || siteId === null) return;
  const where = { siteId, leg: "out", mission };
  const { arrivesAt } = (await context.db.march.aggregate({ where, _max: { arrivesAt: true } }))._max;
  await setAttackUntil(context, siteId, arrivesAt === null ? null : worldInstant(arrivesAt));
}

/** Turns round a march that is on its way out, and tells its club why. The caller holds the locks of `placeIdsOf`. */
export async function turnBack(context: Context, march: March, why?: TurnReason): Promise<void> {
  const turned = homeward(march, context.worldNow, context.worldNow - march.departedAt);
  await saveAndExpect(context, [turned]);
  await watchRoad(context, march);
  if (why) {
    const params = { ...placeParams(march), why };
    await notify(context, [march.clubId], { kind: "marchTurnedBack", params, href: "/world/movements" });
  }
  refreshSupporters(context, [march.clubId, march.targetClubId]);
  await emit(context, marchTurnedBack, { march: turned });
}

export const turnRound = defineJob({
  name: "march.turnRound",
  clock: "world",
  payload: z.object({ marchId: z.string(), placeIds: z.array(z.string()), why: z.enum(REASONS) }),
  subjects: ({ placeIds }) => subjectsOf(placeIds),
  async run(context, { marchId, why }) {
    const march = await findMarch(context.db, marchId);
    if (march?.leg === "out") await turnBack(context, march, why);
  },
});

/** The same with no lock held: each turns in a job of this instant, unless it has arrived by then. */
export function turnBackSoon(context: Context, marches: readonly March[], why: TurnReason): Promise<void> {
  const payloads = marches.map((march) => ({ marchId: march.id, placeIds: placeIdsOf(march), why }));
  return schedule(context, turnRound, context.worldNow, ...payloads);
}
