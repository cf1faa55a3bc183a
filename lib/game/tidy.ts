import { z } from "zod";
import { forgetOldLinks } from "@/lib/accounts";
import { forgetOldDepartures, forgetOldTalk } from "@/lib/alliances";
import { forgetOldDuels } from "@/lib/duels";
import { forgetOpenedPacks } from "@/lib/cards";
import { forgetOldReports, forgetOldSignals } from "@/lib/fair-play";
import { forgetOldMail } from "@/lib/inbox";
import { forgetOldCases, forgetOldDevices } from "@/lib/moderation";
import { sumUpFlows } from "@/lib/operators";
import { defineJob, keepGoing, nothing, schedule, type Context, type Db, type Runtime } from "@/lib/platform";
import { forgetOldReceipts } from "@/lib/platform/command/receipts";
import { ENTRIES_KEPT_FOR, foldEntries, forgetEmptyOpenings } from "@/lib/platform/ledger/fold";
import { after, DAY, realInstant, SECOND, type RealInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { forgetOldPrices, forgetOldTables } from "@/lib/trading";
import { forgetOldAwayDays } from "@/lib/world";

/** Each deletes what has outlived its retention. Queries hide old messages by themselves, so a late run shows none. */
const CHORES: readonly ((db: Db, now: RealInstant, worldNow: WorldInstant) => Promise<void>)[] = [
  forgetOldDuels,
  forgetOldMail,
  forgetOldReports,
  forgetOldSignals,
  forgetOldCases,
  forgetOldDevices,
  forgetOldTalk,
  forgetOpenedPacks,
  forgetOldTables,
  forgetOldPrices,
  forgetOldDepartures,
  forgetOldAwayDays,
  forgetOldReceipts,
  forgetOldLinks,
];

const nextMidnightUtc = (now: RealInstant): RealInstant => realInstant((Math.floor(now / DAY) + 1) * DAY);

const TIDYING = ["world:tidy"] as const;
export const FOLDED_AT_ONCE = 10_000;

/** A busy day has a million entries, so they go a batch a second and other jobs run in between. */
async function foldBatch(context: Context, before: number): Promise<void> {
  const folded = await foldEntries(context.db, before, FOLDED_AT_ONCE);
  // Entries are not quite in the order of their times, so a batch may fall short of full before the last.
  if (folded < FOLDED_AT_ONCE / 2) return forgetEmptyOpenings(context.db);
  await schedule(context, foldLedger, after(context.runtime.clock.now(), SECOND), { before });
}

export const foldLedger = defineJob({
  name: "game.foldLedger",
  clock: "real",
  payload: z.object({ before: z.number() }),
  subjects: () => [...TIDYING],
  run: (context, { before }): Promise<void> => foldBatch(context, before),
});

export const tidy = defineJob({
  name: "game.tidy",
  clock: "real",
  payload: nothing,
  subjects: () => [...TIDYING],
  async run(context) {
    // As of its due time, since the jobs of an outage have yet to write their entries.
    await sumUpFlows(context.db, context.now);
    // After an outage one run, as of the present, does for all that were missed.
    const now = context.runtime.clock.now();
    for (const chore of CHORES) await chore(context.db, now, toWorld(context.runtime.timeline, now));
    await foldBatch(context, now - ENTRIES_KEPT_FOR);
    await schedule(context, tidy, nextMidnightUtc(now), {});
  },
});

export const startTidying = (runtime: Runtime): Promise<void> =>
  keepGoing(runtime, tidy, ({ now }) => nextMidnightUtc(now));
