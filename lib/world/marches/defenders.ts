import type { Db } from "@/lib/platform";
import type { Cell } from "../rules/map/cells";
import { fromCounts } from "../rules/supporters/troops";
import type { Garrison } from "../supporters/garrisons";

export interface Defender extends Garrison {
  readonly home: Cell;
}

export interface Turnout {
  readonly stadium: number;
  /** Everyone who stands there, but for a ground's own who are kept indoors. */
  readonly defenders: readonly Defender[];
  /** Every club on either side, by id. */
  readonly clubs: ReadonlyMap<string, Named>;
}

interface Named {
  readonly id: string;
  readonly name: string;
  readonly isComputer: boolean;
}

interface Row {
  readonly stadium: number | null;
  readonly defenders: (Omit<Defender, "troops"> & { troops: number[] })[] | null;
  readonly clubs: Named[] | null;
}

/** Who is in the stands of a site, in one statement. */
export async function turnoutAt(db: Db, siteId: string, otherClubIds: readonly string[]): Promise<Turnout> {
  const [row] = await db.$queryRaw<Row[]>`
    WITH defender AS (
      SELECT garrison.*, json_build_object('x', home.x, 'y', home.y) AS home
      FROM "Garrison" garrison JOIN "Site" home ON home.id = garrison."homeId"
      WHERE garrison."siteId" = ${siteId} AND NOT (
        garrison."homeId" = ${siteId} AND EXISTS (SELECT FROM "Camp" WHERE "siteId" = ${siteId} AND indoors)))
    SELECT
      (SELECT level FROM "Building" WHERE "groundId" = ${siteId} AND kind = 'stadium') AS stadium,
      (SELECT json_agg(defender ORDER BY "homeId" <> "siteId", "homeId") FROM defender) AS defenders,
      (SELECT json_agg(json_build_object('id', id, 'name', name, 'isComputer', "accountId" IS NULL)) FROM "Club"
       WHERE id = ANY(${[...otherClubIds]}::text[] || ARRAY(SELECT "clubId" FROM defender))) AS clubs`;
  return {
    stadium: row?.stadium ?? 0,
    defenders: (row?.defenders ?? []).map((defender) => ({ ...defender, troops: fromCounts(defender.troops) })),
    clubs: new Map((row?.clubs ?? []).map((club) => [club.id, club])),
  };
}
