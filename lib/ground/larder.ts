import { z } from "zod";
import { defineEvent, defineJob, emit, schedule, type Context } from "@/lib/platform";
import { groundSubject } from "./store";

/**
 * A ground that eats more than it grows has been touched, so its food may run out at another time. It comes after the
 * change, whoever made it: in a job of the same instant, which holds that ground's lock.
 */
export const larderChanged = defineEvent<{ groundId: string }>("ground.larderChanged");

export const reviewLarder = defineJob({
  name: "ground.reviewLarder",
  clock: "world",
  payload: z.object({ groundId: z.string() }),
  subjects: ({ groundId }) => [groundSubject(groundId)],
  async run(context, { groundId }) {
    const where = { id: groundId };
    if ((await context.db.ground.count({ where })) === 0) return;
    await emit(context, larderChanged, { groundId });
    // Cleared last, so that a handler which settles the ground doesn't ask for another review.
    await context.db.ground.updateMany({ where, data: { isReviewDue: false } });
  },
});

export async function askForReview(context: Context, groundId: string): Promise<void> {
  const where = { id: groundId, isReviewDue: false };
  const { count } = await context.db.ground.updateMany({ where, data: { isReviewDue: true } });
  if (count > 0) await schedule(context, reviewLarder, context.worldNow, { groundId });
}
