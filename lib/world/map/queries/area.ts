import { z } from "zod";
import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { AREA_SIDE, MAP_RADIUS, REGION_SIDE } from "../../rules/map/balance";
import { outlookOf, placesOf } from "../places";

/** Square (0, 0) has the arena in its south-west corner. */
function squareInput(side: number): z.ZodObject<{ x: z.ZodInt; y: z.ZodInt }> {
  const number = amountInput({ min: Math.floor(-MAP_RADIUS / side), max: Math.floor(MAP_RADIUS / side) });
  return z.object({ x: number, y: number });
}

export const area = defineQuery({
  name: "map.area",
  summary: `The grounds and held landmarks of a square of ${AREA_SIDE} cells a side, numbered from the centre`,
  access: anyClub,
  input: squareInput(AREA_SIDE),
  async run(reader, { clubId }, { x, y }) {
    const [west, south] = [x * AREA_SIDE, y * AREA_SIDE];
    const [outlook, sites] = await Promise.all([
      outlookOf(reader, clubId),
      reader.db.$queryRaw<{ id: string }[]>`
        SELECT id FROM "Site"
        WHERE x >= ${west} AND x < ${west + AREA_SIDE} AND y >= ${south} AND y < ${south + AREA_SIDE}
          AND COALESCE("groundId", "holderId") IS NOT NULL
        ORDER BY x, y`,
    ]);
    const ids = sites.map(({ id }) => id);
    return { places: await placesOf(reader, outlook, ids) };
  },
});

export const region = defineQuery({
  name: "map.region",
  summary: `Where the grounds of a square of ${REGION_SIDE} cells a side are, and how each stands with the caller`,
  access: anyClub,
  input: squareInput(REGION_SIDE),
  async run(reader, { clubId }, { x, y }) {
    const [west, south] = [x * REGION_SIDE, y * REGION_SIDE];
    const outlook = await outlookOf(reader, clubId);
    const grounds = await reader.db.$queryRaw<{ x: number; y: number; clubId: string; allianceId: string | null }[]>`
      SELECT x, y, "clubId", (SELECT "allianceId" FROM "AllianceMember" m WHERE m."clubId" = s."clubId")
      FROM (
        SELECT x, y, CASE kind WHEN 'home' THEN id ELSE (SELECT "clubId" FROM "Ground" WHERE id = "groundId") END AS "clubId"
        FROM "Site"
        WHERE x >= ${west} AND x < ${west + REGION_SIDE} AND y >= ${south} AND y < ${south + REGION_SIDE}
          AND "groundId" IS NOT NULL) s`;
    return {
      dots: grounds.map((dot) => ({ x: dot.x, y: dot.y, relation: outlook.relationTo(dot.clubId, dot.allianceId) })),
    };
  },
});
