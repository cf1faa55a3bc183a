import type { Db, Reader } from "@/lib/platform";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { holds, type Tie } from "../rules/diplomacy";

interface Pair {
  readonly firstId: string;
  readonly secondId: string;
}

export interface StoredTie extends Tie, Pair {
  readonly id: number;
  /** The side that gave notice, or declared the war. */
  readonly noticeBy: string | null;
}

export function pairOf(oneId: string, otherId: string): Pair {
  return oneId < otherId ? { firstId: oneId, secondId: otherId } : { firstId: otherId, secondId: oneId };
}

export function involving(allianceId: string): { OR: Partial<Pair>[] } {
  return { OR: [{ firstId: allianceId }, { secondId: allianceId }] };
}

export function otherSide({ firstId, secondId }: Pair, allianceId: string): string {
  return firstId === allianceId ? secondId : firstId;
}

type TieFilter = NonNullable<Parameters<Db["allianceTie"]["findMany"]>[0]>["where"];

/** Past, present and to come, oldest first. */
export async function loadTies(db: Db, where: TieFilter): Promise<StoredTie[]> {
  const rows = await db.allianceTie.findMany({ where, orderBy: { id: "asc" } });
  return rows.map((row) => ({
    ...row,
    startsAt: row.startsAt as WorldInstant,
    endsAt: row.endsAt as WorldInstant | null,
    noticeAt: row.noticeAt as WorldInstant | null,
  }));
}

/** An alliance's treaties and wars as they hold now, by the other side's id. One under notice still holds. */
export async function stancesOf({ db, worldNow }: Reader, allianceId: string): Promise<Map<string, Tie["kind"]>> {
  const ties = await db.$queryRaw<StoredTie[]>`
    SELECT * FROM "AllianceTie" WHERE "firstId" = ${allianceId} OR "secondId" = ${allianceId} ORDER BY id`;
  return new Map(ties.filter((tie) => holds(tie, worldNow)).map((tie) => [otherSide(tie, allianceId), tie.kind]));
}

export function withStance(stances: ReadonlyMap<string, Tie["kind"]>, kind: Tie["kind"]): string[] {
  return [...stances].filter(([, stance]) => stance === kind).map(([id]) => id);
}

/** The pairs among these alliances that are allies now. */
export async function alliedPairs({ db, worldNow }: Reader, ids: string[]): Promise<[string, string][]> {
  if (ids.length < 2) return [];
  const ties = await loadTies(db, { kind: "ally", firstId: { in: ids }, secondId: { in: ids } });
  return ties.filter((tie) => holds(tie, worldNow)).map(({ firstId, secondId }) => [firstId, secondId]);
}

/** The alliances that are this one's allies now, itself left out. */
export async function alliesOf(reader: Reader, allianceId: string): Promise<string[]> {
  return withStance(await stancesOf(reader, allianceId), "ally");
}
