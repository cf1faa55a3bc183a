import { refresh, type Context, type Reader } from "@/lib/platform";
import { after, type WorldInstant } from "@/lib/platform/rules/time";

interface Shield {
  readonly raisedAt: WorldInstant;
  readonly endsAt: WorldInstant;
}

/** The shield that stands over a club's home ground now, if one does. */
export async function shieldOf({ db, worldNow }: Reader, clubId: string): Promise<Shield | null> {
  const [shield] = await db.$queryRaw<Shield[]>`
    SELECT "raisedAt", "endsAt" FROM "Shield" WHERE "clubId" = ${clubId} AND "endsAt" > ${worldNow}::float8`;
  return shield ?? null;
}

/** One that still stands is never shortened. */
export async function raiseShield(context: Context, clubId: string, time: number): Promise<void> {
  const { db, worldNow } = context;
  const standing = await shieldOf(context, clubId);
  const shield = {
    raisedAt: standing?.raisedAt ?? worldNow,
    endsAt: Math.max(standing?.endsAt ?? 0, after(worldNow, time)),
  };
  await db.shield.upsert({ where: { clubId }, create: { clubId, ...shield }, update: shield });
}

/** For a club that attacks. */
export async function endShield(context: Context, clubId: string): Promise<void> {
  await context.db.shield.deleteMany({ where: { clubId } });
  context.tell([clubId], refresh, { queries: ["duel"] });
}
