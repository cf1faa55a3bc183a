import type { Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import type { Stock } from "@/lib/platform/rules/resources";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { BUILDING_KINDS, type BuildingKind } from "./rules/buildings";
import type { Estate, Standing } from "./rules/estate";
import type { Modifiers } from "./rules/modifiers";
import type { Till } from "./rules/production";
import { NO_STOCK, stockFrom } from "./rules/stock";

export interface Building extends Standing, Till {
  readonly work: { readonly endsAt: WorldInstant; readonly paid: Stock } | null;
}

export interface Ground extends Estate {
  readonly id: string;
  readonly clubId: string;
  readonly stock: Stock;
  readonly modifiers: Modifiers;
  /** When the last attack on the road arrives. It may be in the past. */
  readonly attackUntil: WorldInstant | null;
  readonly raidedAt: WorldInstant | null;
  readonly settledAt: WorldInstant;
  readonly buildings: readonly Building[];
}

type List = readonly number[] | null;

interface BuildingRow extends Omit<Standing, "work"> {
  readonly remainder: List;
  readonly paid: List;
  readonly workEndsAt: number | null;
  readonly takings: Partial<Stock> | null;
}

interface GroundRow extends Omit<Ground, "stock" | "modifiers" | "buildings" | "results">, Omit<Modifiers, "bonuses"> {
  readonly results: Ground["results"] | null;
  readonly bonuses: List;
  readonly stock: Partial<Stock> | null;
  readonly buildings: readonly BuildingRow[] | null;
}

const fromList = (amounts: List): Stock => stockFrom((_, index) => amounts?.[index] ?? 0);
const placeOf = ({ kind }: { kind: BuildingKind }): number => BUILDING_KINDS.indexOf(kind);

function toBuilding({ kind, x, y, level, remainder, paid, workEndsAt, takings }: BuildingRow): Building {
  return {
    kind,
    x,
    y,
    level,
    takings: { ...NO_STOCK, ...takings },
    remainder: fromList(remainder),
    work: workEndsAt === null ? null : { endsAt: worldInstant(workEndsAt), paid: fromList(paid) },
  };
}

function toGround({ rights, upkeep, bonuses, frozenBy, ...row }: GroundRow): Ground {
  return {
    ...row,
    isSatellite: row.id !== row.clubId,
    results: row.results ?? [],
    stock: { ...NO_STOCK, ...row.stock },
    modifiers: { rights, upkeep, frozenBy, bonuses: fromList(bonuses) },
    buildings: (row.buildings ?? []).map(toBuilding).sort((one, other) => placeOf(one) - placeOf(other)),
  };
}

/** Grounds as last settled. It is one statement, so a query that holds no lock never sees half of a settlement. */
export async function readGrounds(db: Db, ids: readonly string[]): Promise<Ground[]> {
  if (ids.length === 0) return [];
  // With a list, PostgreSQL plans it again each time.
  const wanted = ids.length === 1 ? Prisma.sql`${ids[0]}` : Prisma.sql`ANY(${[...ids]}::text[])`;
  const rows = await db.$queryRaw<GroundRow[]>`
    SELECT id, "clubId", good, tiles, results, "settledAt", "attackUntil", "raidedAt", rights, upkeep, bonuses, "frozenBy",
      (SELECT json_object_agg(resource, amount) FROM "LedgerBalance" WHERE account = 'store:' || ground.id) AS stock,
      (SELECT json_agg(building) FROM (
        SELECT kind, x, y, level, remainder, paid, "workEndsAt", (
          SELECT json_object_agg(resource, amount) FROM "LedgerBalance" WHERE account = 'till:' || ground.id || '/' || kind
        ) AS takings
        FROM "Building" WHERE "groundId" = ground.id) building) AS buildings
    FROM "Ground" ground WHERE id = ${wanted}`;
  return rows.map(toGround);
}
