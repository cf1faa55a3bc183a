import { clubSubject } from "@/lib/clubs";
import { groundNow } from "@/lib/ground";
import { populationOf } from "@/lib/ground/rules/estate";
import { productionOf, takingsOf } from "@/lib/ground/rules/production";
import { totalOf } from "@/lib/ground/rules/stock";
import { lockSubjects } from "@/lib/platform/locks";
import { realInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { NO_LIMITS } from "../rules/crowd";
import { allowanceFor, type Allowance } from "../rules/restraint";
import type { Mind } from "../turn/mind";

const ANYTHING: Allowance = { ...NO_LIMITS, mayChallenge: true, respite: 0 };

/** This is the one look that they take at what is private, and it only ever holds them back. */
async function allowanceAgainst({ context }: Mind, clubId: string, isEnemy: boolean): Promise<Allowance | undefined> {
  const { db, worldNow, runtime } = context;
  const club = await db.club.findUnique({ where: { id: clubId }, select: { accountId: true, foundedAt: true } });
  if (!club) return undefined;
  if (club.accountId === null) return ANYTHING;
  // Under its lock, two computer clubs can't both find it unvisited.
  await lockSubjects(db, [clubSubject(clubId)]);
  if (await db.computerRespite.count({ where: { clubId, until: { gt: worldNow } } })) return undefined;
  const ground = await groundNow(context, clubId);
  return allowanceFor({
    age: worldNow - toWorld(runtime.timeline, realInstant(club.foundedAt)),
    population: populationOf(ground),
    hourly: totalOf(productionOf(ground)),
    takings: totalOf(takingsOf(ground)),
    isEnemy,
  });
}

/** Every attack that a computer club starts goes through here. It says whether one was made. */
export async function withRestraint(
  mind: Mind,
  { clubId, isEnemy }: { clubId: string; isEnemy: boolean },
  attack: (allowance: Allowance) => Promise<unknown>,
): Promise<boolean> {
  const allowance = await allowanceAgainst(mind, clubId, isEnemy);
  if (!allowance || !(await attack(allowance))) return false;
  if (allowance.respite === 0) return true;
  const respite = { until: mind.context.worldNow + allowance.respite };
  await mind.context.db.computerRespite.upsert({ where: { clubId }, create: { clubId, ...respite }, update: respite });
  return true;
}
