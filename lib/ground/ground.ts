import { missing, refuse, transfer, type Context, type Db, type Reader } from "@/lib/platform";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { askForReview } from "./larder";
import { readGrounds, type Building, type Ground } from "./read";
import type { BuildingKind } from "./rules/buildings";
import { deficitOf } from "./rules/larder";
import type { Modifiers } from "./rules/modifiers";
import { projected } from "./rules/production";
import { excess, isEmpty, minus } from "./rules/stock";
import { storeOf, tillOf } from "./store";

export type { Ground };

export const toList = (stock: Stock): number[] => RESOURCES.map((resource) => stock[resource]);

/** The ground as last settled. */
export async function loadGround(db: Db, id: string): Promise<Ground> {
  const [ground] = await readGrounds(db, [id]);
  if (!ground) throw missing("club.unknown");
  return ground;
}

/** What is in these grounds' stores now, after what supporters have eaten. */
export async function stocksNow({ db, worldNow }: Reader, ids: readonly string[]): Promise<Map<string, Stock>> {
  const grounds = await readGrounds(db, ids);
  return new Map(
    grounds.map((ground) => [ground.id, (deficitOf(ground) > 0 ? projected(ground, worldNow) : ground).stock]),
  );
}

/** Those of these grounds that exist, as they are now, for a query. */
export async function groundsNow({ db, worldNow }: Reader, ids: readonly string[]): Promise<Ground[]> {
  return (await readGrounds(db, ids)).map((ground) => projected(ground, worldNow));
}

/** The ground as it is now, for a query. */
export async function groundNow({ db, worldNow }: Reader, id: string): Promise<Ground> {
  return projected(await loadGround(db, id), worldNow);
}

/**
 * Posts what has been made and eaten up to now, and carries the remainders. It comes before anything that changes a
 * rate, or moves goods into or out of the ground. With `change`, those modifiers hold from now on.
 */
export async function settle(context: Context, id: string, change?: Partial<Modifiers>): Promise<Ground> {
  const { db, worldNow } = context;
  const before = await loadGround(db, id);
  const settled = projected(before, worldNow);
  const ground = change ? { ...settled, modifiers: { ...settled.modifiers, ...change } } : settled;
  if (deficitOf(ground) > 0) await askForReview(context, id);
  if (ground === before) return ground;
  const eaten = { to: "sink:upkeep", reason: "upkeep" } as const;
  const made = { from: "source:production", reason: "production" } as const;
  const tills = ground.buildings.flatMap(({ kind, takings }) => {
    const [till, earlier] = [tillOf(id, kind), buildingOf(before, kind).takings];
    return [
      { ...made, to: till, amounts: excess(takings, earlier) },
      { ...eaten, from: till, amounts: excess(earlier, takings) },
    ];
  });
  await transfer(context, ...tills, { ...eaten, from: storeOf(id), amounts: minus(before.stock, ground.stock) });
  const remainders = ground.buildings
    .filter(({ kind, remainder }) => !isEmpty(minus(remainder, buildingOf(before, kind).remainder)))
    .map(({ kind, remainder }) => ({ kind, remainder: toList(remainder) }));
  const { rights = null, bonuses, upkeep = null, frozenBy = null } = change ?? {};
  await db.$write`
    WITH carried AS (
      UPDATE "Building" building SET remainder = latest.remainder
      FROM jsonb_to_recordset(${JSON.stringify(remainders)}::jsonb) AS latest(kind text, remainder int[])
      WHERE building."groundId" = ${id} AND building.kind = latest.kind)
    UPDATE "Ground" SET "settledAt" = ${ground.settledAt}::float8,
      rights = coalesce(${rights}::int, rights), bonuses = coalesce(${bonuses ? toList(bonuses) : null}::int[], bonuses),
      upkeep = coalesce(${upkeep}::int, upkeep), "frozenBy" = coalesce(${frozenBy}::text[], "frozenBy")
    WHERE id = ${id}`;
  return ground;
}

export function buildingOf({ buildings }: Ground, kind: BuildingKind): Building {
  const building = buildings.find((candidate) => candidate.kind === kind);
  if (!building) throw refuse("ground.notBuilt");
  return building;
}
