import type { Reader } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { presentEra } from "@/lib/world";
import { RIVAL } from "../rules/balance";

/** The rival alliance beside the strongest alliance that a person leads. */
export interface Rivalry {
  readonly allianceId: string;
  readonly foeId: string | undefined;
  /** By how much population. */
  readonly gap: number;
  readonly isBehind: boolean;
  /** It has a foe, and the arena is open or soon will be. */
  readonly isArming: boolean;
}

/** It reads the hourly rankings, as anyone could. */
export async function rivalry(reader: Reader, allianceId: string): Promise<Rivalry> {
  const { db, worldNow } = reader;
  const lines = Prisma.sql`SELECT "entrantId" AS id, score, position FROM "RankingLine" WHERE board = 'alliances'`;
  const [own] = await db.$queryRaw<{ score: number }[]>`${lines} AND "entrantId" = ${allianceId}`;
  const [foe] = await db.$queryRaw<{ id: string; score: number }[]>`
    SELECT line.id, score FROM (${lines}) line
      JOIN "AllianceMember" ON "allianceId" = line.id AND role = 'jarl'
      JOIN "Club" ON "Club".id = "clubId" AND "accountId" IS NOT NULL
    ORDER BY position LIMIT 1`;
  const gap = own && foe ? foe.score - own.score : 0;
  const isArming = foe !== undefined && worldNow >= (await presentEra(reader)).opensAt - RIVAL.arms.before;
  return { allianceId, foeId: foe?.id, gap, isBehind: gap > 0, isArming };
}
