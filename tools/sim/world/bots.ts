import { z } from "zod";
import { clubIdFor, clubSubject, establishClub, freeIdentity } from "@/lib/clubs";
import { agentFor, playTurn } from "@/lib/computer-clubs";
import { defineJob, schedule, transact, type Runtime } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { after, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { socialise } from "./society";

/** A bot comes back after about one of these, the same one all its life. */
const HABITS = [4 * HOUR, 6 * HOUR, 8 * HOUR, 12 * HOUR];

export const visit = defineJob({
  name: "sim.visit",
  clock: "real",
  payload: z.object({ clubId: z.string(), accountId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, accountId }): Promise<void> {
    const { db, now } = context;
    await db.account.updateMany({ where: { id: accountId }, data: { seenAt: new Date(now) } });
    await playTurn(context, clubId);
    await socialise(agentFor(context, clubId));
    const wait = seededRandom("habit", clubId).pick(HABITS) + seededRandom(clubId, now).int(-HOUR, HOUR);
    await schedule(context, visit, after(now, wait), { clubId, accountId });
  },
});

/** Signing up would draw a random id, on which the club's ground and squad depend, so the account is written here. */
export async function addPerson(runtime: Runtime, name: string, { plays }: { plays: boolean }): Promise<string> {
  const accountId = `${runtime.seed}/${name}`;
  const id = clubIdFor(accountId);
  await transact(runtime, [clubSubject(id)], async (context) => {
    const at = new Date(context.now);
    const account = { id: accountId, name, email: `${name}@example.org`, createdAt: at, seenAt: at };
    await context.db.account.createMany({ data: account });
    await establishClub(context, { ...(await freeIdentity(context, id)), id, accountId, managerName: name });
    const firstVisit = after(context.now, seededRandom(id).int(MINUTE, 4 * HOUR));
    if (plays) await schedule(context, visit, firstVisit, { clubId: id, accountId });
  });
  return id;
}
