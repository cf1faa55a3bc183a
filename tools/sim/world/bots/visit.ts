import { z } from "zod";
import { clubIdFor, clubSubject, establishClub, freeIdentity } from "@/lib/clubs";
import { agentFor } from "@/lib/computer-clubs";
import type { Ground } from "@/lib/ground";
import { TILL_HOURS } from "@/lib/ground/rules/balance";
import { firstPlan } from "@/lib/ground/rules/plans";
import { productionOf, takingsOf } from "@/lib/ground/rules/production";
import { totalOf } from "@/lib/ground/rules/stock";
import { defineJob, schedule, transact, type Context, type Runtime } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { GOODS } from "@/lib/platform/rules/resources";
import { worldInstant } from "@/lib/platform/rules/time";
import { jot } from "../journal";
import { look, type Bot } from "./bot";
import { carryOn, sitDown } from "./routine";
import { circleOf, KEEN, styleOf } from "./styles";
import { sittingOf } from "./timetable";

/** All that a bot remembers is in its next job, so a kept world can be played on. */
const memory = z.object({
  clubId: z.string(),
  number: z.int(),
  sitting: z.int(),
  isSeated: z.boolean(),
  /** What its store and full tills would hold on its return, if nobody called. */
  expected: z.number(),
});
type Memory = z.infer<typeof memory>;

async function wake(context: Context, { clubId, number, sitting, isSeated }: Memory): Promise<Bot> {
  const [row] = await context.db.$queryRaw<{ allianceId: string | null; isJarl: boolean; satelliteIds: string[] }[]>`
    WITH seen AS (
      UPDATE "Account" SET "seenAt" = ${new Date(context.now)} WHERE id = (SELECT "accountId" FROM "Club" WHERE id = ${clubId}))
    SELECT "allianceId", coalesce(role = 'jarl', false) AS "isJarl",
      ARRAY(SELECT ground.id FROM "Ground" ground JOIN "Site" site ON site."groundId" = ground.id
        WHERE "clubId" = club.id AND ground.id <> club.id ORDER BY x, y) AS "satelliteIds"
    FROM "Club" club LEFT JOIN "AllianceMember" ON "clubId" = club.id WHERE club.id = ${clubId}`;
  const style = styleOf(number);
  return {
    ...agentFor(context, clubId),
    number,
    style,
    random: seededRandom("bot", clubId, context.worldNow),
    isMorning: !isSeated && sittingOf(clubId, style, sitting).isMorning,
    allianceId: row?.allianceId ?? undefined,
    isJarl: row?.isJarl ?? false,
    satelliteIds: row?.satelliteIds ?? [],
  };
}

const fullTillsOf = (home: Ground): number => totalOf(productionOf(home)) * TILL_HOURS;

async function noteReturn(bot: Bot, expected: number): Promise<void> {
  const home = await look(bot);
  const found = totalOf(home.stock) + totalOf(takingsOf(home));
  await jot(bot.context, { kind: "return", bot: bot.number, found, expected, fullTills: fullTillsOf(home) });
}

const nextFinish = (grounds: readonly Ground[]): number =>
  Math.min(...grounds.flatMap(({ buildings }) => buildings.map(({ work }) => work?.endsAt ?? Infinity)));

export const visit = defineJob({
  name: "sim.visit",
  clock: "world",
  payload: memory,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, remembered): Promise<void> {
    const { clubId, number, sitting, isSeated } = remembered;
    const bot = await wake(context, remembered);
    if (!KEEN.includes(bot.style) && sitting > 0 && !isSeated) await noteReturn(bot, remembered.expected);
    const grounds = await (isSeated ? carryOn(bot) : sitDown(bot));
    const builderFree = nextFinish(grounds);
    if (builderFree <= sittingOf(clubId, bot.style, sitting).end) {
      return schedule(context, visit, worldInstant(builderFree + 1), { ...remembered, isSeated: true });
    }
    const [home = await look(bot)] = grounds;
    if (sitting === 0) {
      const levels = sumBy(home.buildings, ({ level, work }) => level + (work ? 1 : 0));
      await jot(context, { kind: "firstSitting", bot: number, works: levels - firstPlan().buildings.length });
    }
    const expected = totalOf(home.stock) + fullTillsOf(home);
    const next = { clubId, number, sitting: sitting + 1, isSeated: false, expected };
    await schedule(context, visit, worldInstant(sittingOf(clubId, bot.style, next.sitting).start), next);
  },
});

export const emailOf = (name: string): string => `${name.toLowerCase()}@example.org`;
const accountOf = ({ seed }: Pick<Runtime, "seed">, name: string): string => `${seed}/${name}`;
export const clubOf = (runtime: Pick<Runtime, "seed">, name: string): string => clubIdFor(accountOf(runtime, name));

/**
 * Signing up would draw a random id, on which the club's ground and squad depend, so the account is written here.
 * With no `number` nobody plays the club. One who joins late takes up the timetable at its next sitting.
 */
export function addPerson(runtime: Runtime, name: string, number?: number): Promise<void> {
  const [accountId, id] = [accountOf(runtime, name), clubOf(runtime, name)];
  return transact(runtime, [clubSubject(id)], async (context) => {
    const { db, now } = context;
    if (await db.club.count({ where: { id } })) return;
    const at = new Date(now);
    await db.account.createMany({
      data: { id: accountId, name, email: emailOf(name), createdAt: at, seenAt: at },
    });
    await establishClub(context, { ...(await freeIdentity(context, id)), id, accountId, managerName: name });
    if (number === undefined) return;
    // The goods are dealt in turn, or a few traders might all grow the same.
    await db.ground.updateMany({ where: { id }, data: { good: GOODS[(number + circleOf(number)) % GOODS.length] } });
    const first = { clubId: id, number, sitting: 0, isSeated: false, expected: 0 };
    const startsAt = (): number => sittingOf(id, styleOf(number), first.sitting).start;
    while (startsAt() < context.worldNow) first.sitting++;
    await schedule(context, visit, worldInstant(startsAt()), first);
  });
}
