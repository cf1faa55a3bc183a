import { clubSubject } from "@/lib/clubs";
import {
  defineJob,
  schedule,
  scheduleEach,
  transact,
  unscheduleAfter,
  type Context,
  type Runtime,
} from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { after, HOUR } from "@/lib/platform/rules/time";
import { z } from "zod";
import { wasMissed } from "../outage";
import { LEAST_BETWEEN_TURNS, TURN_JITTER } from "../rules/balance";
import { playTurn } from "./play";

/** Real time between one club's turns. */
function roundOf({ config }: Context["runtime"]): number {
  const asked = (config.computerTurnHours * HOUR) / config.worldSpeed;
  return Math.max(asked, Math.max(1, config.computerClubs) * LEAST_BETWEEN_TURNS);
}

export const takeTurn = defineJob({
  name: "computer.takeTurn",
  clock: "real",
  payload: z.object({ clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }): Promise<void> {
    const { db, now, runtime } = context;
    if (runtime.config.computerTurnHours === 0 || !(await db.club.count({ where: { id: clubId } }))) return;
    const isMissed = wasMissed(context);
    if (!isMissed) await playTurn(context, clubId);
    // The turns missed in an outage are lost, and the next ones spread over a whole round, so there is no burst.
    const chance = seededRandom(runtime.seed, "next turn", clubId, now).next();
    const rounds = isMissed ? chance : 1 + TURN_JITTER * (2 * chance - 1);
    await schedule(context, takeTurn, after(runtime.clock.now(), Math.ceil(rounds * roundOf(runtime)) + 1), { clubId });
  },
});

/** Gives a turn to every computer club that has none waiting, one after another in the first minutes. */
export function startTurns(runtime: Runtime): Promise<void> {
  return transact(runtime, ["world:computers"], async (context) => {
    if (runtime.config.computerTurnHours === 0) return;
    // A turn that was set under a slower pace would keep a world that has been sped up waiting for hours.
    const latest = context.now + (1 + TURN_JITTER) * roundOf(runtime) + LEAST_BETWEEN_TURNS;
    await unscheduleAfter(context, takeTurn, latest);
    const idle = await context.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Club" WHERE "accountId" IS NULL
      EXCEPT SELECT payload->>'clubId' FROM "Job" WHERE name = ${takeTurn.name} AND "setAsideAt" IS NULL
      ORDER BY id`;
    const turns = idle.map(({ id }, place) => ({
      dueAt: after(context.now, (place + 1) * LEAST_BETWEEN_TURNS),
      payload: { clubId: id },
    }));
    await scheduleEach(context, takeTurn, turns);
  });
}
