import { allianceSubject } from "@/lib/alliances";
import { groundSubject } from "@/lib/ground";
import type { Db, Subject } from "@/lib/platform";

/** The nearest links come first, so this bounds a command's wait in a world where everyone is tied to everyone. */
const MOST_PLACES = 200;

/**
 * What can reach into a ground without holding its lock: the places joined to it by guests, marches or ownership,
 * those joined to them in turn, and their alliances, whose treaties let guests stay.
 */
export async function upstreamOf(db: Db, subjects: readonly Subject[]): Promise<Subject[]> {
  const prefix = groundSubject("");
  const ids = subjects.filter((subject) => subject.startsWith(prefix)).map((subject) => subject.slice(prefix.length));
  if (ids.length === 0) return [];
  const places = await db.$queryRaw<{ id: string; allianceId: string | null }[]>`
    WITH RECURSIVE place (id) AS (
      SELECT unnest(${ids}::text[])
      UNION SELECT link.id FROM place, LATERAL (
        SELECT "siteId" FROM "Garrison" WHERE "homeId" = place.id
        UNION ALL SELECT "homeId" FROM "Garrison" WHERE "siteId" = place.id
        UNION ALL SELECT "siteId" FROM "March" WHERE "homeId" = place.id AND leg IN ('out', 'there')
        UNION ALL SELECT "homeId" FROM "March" WHERE "siteId" = place.id AND leg IN ('out', 'there')
        UNION ALL SELECT "clubId" FROM "Ground" WHERE id = place.id
        UNION ALL SELECT id FROM "Ground" WHERE "clubId" = place.id
        UNION ALL SELECT "holderId" FROM "Site" WHERE id = place.id
        UNION ALL SELECT id FROM "Site" WHERE "holderId" = place.id) link (id)
      WHERE link.id IS NOT NULL)
    SELECT id, (SELECT "allianceId" FROM "AllianceMember" WHERE "clubId" = place.id) FROM place LIMIT ${MOST_PLACES}`;
  if (places.every(({ id }) => ids.includes(id))) return [];
  return places.flatMap(({ id, allianceId }) => [
    groundSubject(id),
    ...(allianceId ? [allianceSubject(allianceId)] : []),
  ]);
}
