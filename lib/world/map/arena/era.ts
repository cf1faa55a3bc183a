import type { Db, Reader } from "@/lib/platform";

export interface Spell {
  readonly id: number;
  readonly allianceId: string;
  readonly startsAt: number;
  readonly endsAt: number | null;
}

interface PresentEra {
  readonly number: number;
  readonly startsAt: number;
  readonly opensAt: number;
  readonly isOpen: boolean;
  /** The spell of the alliance that holds the arena now. */
  readonly holding: Spell | null;
}

export async function presentEra({ db, worldNow }: Reader): Promise<PresentEra> {
  const { number, startsAt, opensAt, spells } = await db.era.findFirstOrThrow({
    orderBy: { number: "desc" },
    include: { spells: { where: { endsAt: null } } },
  });
  return { number, startsAt, opensAt, isOpen: worldNow >= opensAt, holding: spells[0] ?? null };
}

/** How long each alliance has held the arena in the present era, the longest first. */
export function timesHeld({ db, worldNow }: Reader): Promise<{ allianceId: string; held: number }[]> {
  return db.$queryRaw`
    SELECT "allianceId", sum(COALESCE("endsAt", ${worldNow}) - "startsAt") AS held
    FROM "ArenaSpell" GROUP BY "allianceId" ORDER BY held DESC, min(id)`;
}

/** The Jarl of the alliance that holds the arena. Diplomacy treats a march on the arena as one on that club. */
export async function arenaKeeper(db: Db): Promise<string | null> {
  const [jarl] = await db.$queryRaw<{ clubId: string }[]>`
    SELECT "clubId" FROM "ArenaSpell" JOIN "AllianceMember" USING ("allianceId")
    WHERE "endsAt" IS NULL AND role = 'jarl'`;
  return jarl?.clubId ?? null;
}
