import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { populationAt } from "@/lib/ground/rules/estate";
import { Prisma } from "@/lib/platform/generated/client";
import { MOST_POINTS } from "./rules/balance";
import type { Board, Measure } from "./rules/boards";

const { sql } = Prisma;

const POPULATION_BY_LEVEL = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => populationAt(level));

/** Rows of `("clubId", amount)`, any number for a club, which add up to its figure. */
const MEASURES: Record<Measure, Prisma.Sql> = {
  population: sql`
    SELECT "clubId", (${POPULATION_BY_LEVEL}::int[])[level + 1] AS amount
    FROM "Building" JOIN "Ground" ON "Ground".id = "groundId"`,
  grounds: sql`SELECT "clubId", 1 AS amount FROM "Ground"`,
  attack: sql`SELECT "clubId", attack AS amount FROM "BattleTally"`,
  defence: sql`SELECT "clubId", defence AS amount FROM "BattleTally"`,
  loot: sql`SELECT "clubId", loot AS amount FROM "BattleTally"`,
};

/** Rows of `(id, "clubId")`: whose figures count for whom. */
const MAKE_UP: Record<Board["of"], Prisma.Sql> = {
  club: sql`SELECT id, id AS "clubId" FROM "Club"`,
  alliance: sql`SELECT "allianceId" AS id, "clubId" FROM "AllianceMember"`,
};

/** Rows of `(id, "nameKey", "tagKey", "foundedAt")`: everyone who belongs in a ranking now, listed yet or not. */
export const ENTRANTS: Record<Board["of"], Prisma.Sql> = {
  club: sql`SELECT id, "nameKey", '' AS "tagKey", "foundedAt" FROM "Club"`,
  alliance: sql`SELECT id, "nameKey", "tagKey", "foundedAt" FROM "Alliance"`,
};

/** Rows of `(id, score)`, as things stand now. */
export function scoresOf({ of, measure, perMember }: Board): Prisma.Sql {
  const sum = sql`coalesce(sum(amount), 0)`;
  return sql`
    SELECT id, least(${MOST_POINTS}::int, ${perMember ? sql`round(${sum}::numeric / count(DISTINCT "clubId"))` : sum})::int AS score
    FROM (${MAKE_UP[of]}) parts LEFT JOIN (${MEASURES[measure]}) amounts USING ("clubId") GROUP BY id`;
}
