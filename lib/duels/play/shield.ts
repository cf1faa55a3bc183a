import { refresh, type Context, type Reader } from "@/lib/platform";
import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";

interface Shield {
  readonly raisedAt: WorldInstant;
  readonly endsAt: WorldInstant;
}

/** The shield that stands over a club's home ground now, if one does. */
export async function shieldOf({ db, worldNow }: Reader, clubId: string): Promise<Shield | null> {
  const row = await db.shield.findFirst({ where: { clubId, endsAt: { gt: worldNow } } });
  return row && { raisedAt: worldInstant(row.raisedAt), endsAt: worldInstant(row.endsAt) };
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
