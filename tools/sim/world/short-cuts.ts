import { z } from "zod";
import { groundSubject } from "@/lib/ground";
import { defineJob, schedule } from "@/lib/platform";
import type { Game } from "@/lib/platform/game";
import type { Job as AnyJob } from "@/lib/platform/jobs/define";
import { after, HOUR } from "@/lib/platform/rules/time";
import { grantSupporters } from "@/lib/world";
import { nextGroup } from "@/lib/world/rules/supporters/recruiting";
import { SUPPORTER_KINDS } from "@/lib/world/rules/supporters/troops";

// Two of the game's jobs come so often that they would be most of a run. Here they come less often.

type Job = Game["jobs"][number];

/** Only the rival reads the rankings, once a turn. */
const RANKINGS_EVERY = 8 * HOUR;

const seldom = (job: Job): Job => ({
  ...job,
  async run(context, ...rest) {
    await job.run(context, ...rest);
    const later = { dueAt: new Date(context.now + RANKINGS_EVERY), worldDueAt: context.worldNow + RANKINGS_EVERY };
    await context.db.job.updateMany({ where: { name: job.name }, data: later });
  },
});

const atFanzone = z.object({ siteId: z.string() });

export const joinLate = defineJob({
  name: "sim.joinLate",
  clock: "world",
  payload: atFanzone.extend({ kind: z.enum(SUPPORTER_KINDS), count: z.int() }),
  subjects: ({ siteId }) => [groundSubject(siteId)],
  run: (context, { siteId, kind, count }) => grantSupporters(context, siteId, { [kind]: count }),
});

/** An order's recruits all join with its last group, which comes when it would have. */
const allAtOnce = (job: Job): Job => ({
  ...job,
  async run(context, payload, prepared) {
    const [{ db, worldNow }, { siteId }] = [context, atFanzone.parse(payload)];
    const order = await db.recruitment.findFirst({ where: { siteId, nextAt: { lte: worldNow } } });
    const count = order ? order.left - nextGroup(order) : 0;
    if (!order || count === 0) return job.run(context, payload, prepared);
    const nextAt = after(worldNow, count * order.each);
    await db.recruitment.updateMany({ where: { id: order.id }, data: { left: order.left - count, nextAt } });
    await schedule(context, joinLate, nextAt, { siteId, count, kind: z.enum(SUPPORTER_KINDS).parse(order.kind) });
    await schedule(context, job as AnyJob<"world", object>, nextAt, { siteId });
  },
});

const SHORT_CUTS: Partial<Record<string, (job: Job) => Job>> = {
  "rankings.update": seldom,
  "supporters.enrol": allAtOnce,
};

export const withShortCuts = (jobs: readonly Job[]): Job[] => [
  ...jobs.map((job) => SHORT_CUTS[job.name]?.(job) ?? job),
  joinLate,
];
