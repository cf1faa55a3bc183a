import { forgetOldLinks } from "@/lib/accounts";
import { forgetOldTalk } from "@/lib/alliances";
import { forgetOldDuels } from "@/lib/duels";
import { forgetOpenedPacks } from "@/lib/cards";
import { forgetOldReports, forgetOldSignals } from "@/lib/fair-play";
import { forgetOldMail } from "@/lib/inbox";
import { forgetOldCases } from "@/lib/moderation";
import { defineJob, keepGoing, nothing, schedule, type Runtime } from "@/lib/platform";
import { forgetOldReceipts } from "@/lib/platform/command/receipts";
import { DAY, realInstant, type RealInstant } from "@/lib/platform/rules/time";
import { forgetOldTables } from "@/lib/trading";
import { forgetOldAwayDays } from "@/lib/world";

/** Each deletes what has outlived its retention. Queries hide old messages by themselves, so a late run shows none. */
const CHORES = [
  forgetOldDuels,
  forgetOldMail,
  forgetOldReports,
  forgetOldSignals,
  forgetOldCases,
  forgetOldTalk,
  forgetOpenedPacks,
  forgetOldTables,
  forgetOldAwayDays,
  forgetOldReceipts,
  forgetOldLinks,
];

const nextMidnightUtc = (now: RealInstant): RealInstant => realInstant((Math.floor(now / DAY) + 1) * DAY);

export const tidy = defineJob({
  name: "game.tidy",
  clock: "real",
  payload: nothing,
  subjects: () => ["world:tidy"],
  async run(context) {
    // After an outage one run, as of the present, does for all that were missed.
    const now = context.runtime.clock.now();
    for (const chore of CHORES) await chore(context.db, now);
    await schedule(context, tidy, nextMidnightUtc(now), {});
  },
});

export const startTidying = (runtime: Runtime): Promise<void> =>
  keepGoing(runtime, tidy, ({ now }) => nextMidnightUtc(now));
