import { defineEvent, emit, transact, type Context, type Db, type Runtime } from "@/lib/platform";
import { SIDECAR_LEASE } from "./rules/presence";

/** Clubs whose first socket opened, and whose last one closed, on any sidecar. A reload is a leaving and an arrival. */
export const presenceChanged = defineEvent<{ arrived: readonly string[]; left: readonly string[] }>("club.presence");

/** Sidecars take turns, or two that lose a club at once would each think that it was still with the other. */
const PRESENCE = ["world:presence"] as const;

/** Those of the clubs that have a socket open. */
export async function onlineAmong(db: Db, clubIds: readonly string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ clubId: string }[]>`
    SELECT "clubId" FROM "Presence" WHERE "clubId" = ANY(${[...clubIds]}::text[])`;
  return new Set(rows.map(({ clubId }) => clubId));
}

async function announcing(context: Context, clubIds: readonly string[], write: () => Promise<unknown>): Promise<void> {
  const before = await onlineAmong(context.db, clubIds);
  await write();
  const after = await onlineAmong(context.db, clubIds);
  const [arrived, left] = [[...after].filter((id) => !before.has(id)), [...before].filter((id) => !after.has(id))];
  if (arrived.length + left.length > 0) await emit(context, presenceChanged, { arrived, left });
}

async function clearSidecars(context: Context, where: { id: string } | { renewedAt: { lt: Date } }): Promise<void> {
  const held = await context.db.presence.findMany({ where: { sidecar: where } });
  const clubIds = held.map(({ clubId }) => clubId);
  await announcing(context, clubIds, () => context.db.sidecar.deleteMany({ where }));
}

/** Stores which of the clubs that came or went are now at this sidecar, which must hold a lease. */
export function recordPresence(
  runtime: Runtime,
  sidecarId: string,
  { here, gone }: { here: readonly string[]; gone: readonly string[] },
): Promise<void> {
  return transact(runtime, PRESENCE, (context) =>
    announcing(
      context,
      [...here, ...gone],
      () => context.db.$executeRaw`
        WITH gone AS (DELETE FROM "Presence" WHERE "sidecarId" = ${sidecarId} AND "clubId" = ANY(${gone}::text[]))
        INSERT INTO "Presence" ("clubId", "sidecarId") SELECT unnest(${here}::text[]), ${sidecarId}
        ON CONFLICT DO NOTHING`,
    ),
  );
}

/** Also clears away the sidecars that crashed. Says "new" if this one had no lease, and so has no clubs on record. */
export function renewLease(runtime: Runtime, id: string, sockets = 0): Promise<"kept" | "new"> {
  return transact(runtime, PRESENCE, async (context) => {
    const renewedAt = new Date(context.now);
    const { count } = await context.db.sidecar.updateMany({ where: { id }, data: { renewedAt, sockets } });
    if (count === 0) await context.db.sidecar.createMany({ data: { id, renewedAt, sockets } });
    const lapsed = { renewedAt: { lt: new Date(context.now - SIDECAR_LEASE.lapsesAfter) } };
    if (await context.db.sidecar.count({ where: lapsed })) await clearSidecars(context, lapsed);
    return count === 0 ? "new" : "kept";
  });
}

export function surrenderLease(runtime: Runtime, id: string): Promise<void> {
  return transact(runtime, PRESENCE, (context) => clearSidecars(context, { id }));
}
