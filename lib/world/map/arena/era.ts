import type { Db, Reader } from "@/lib/platform";

export interface Spell {
  readonly id: number;
  readonly allianceId: string;
  readonly startsAt: number;
  readonly endsAt: number | null;
}

export interface PresentEra {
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

export async function allianceIdOf(db: Db, clubId: string): Promise<string | null> {
  return (await db.allianceMember.findUnique({ where: { clubId }, select: { allianceId: true } }))?.allianceId ?? null;
}
