import { missing, refuse, transfer, type Context, type Db, type Reader } from "@/lib/platform";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { askForReview } from "./larder";
import { BUILDING_KINDS, type BuildingKind } from "./rules/buildings";
import type { Estate, Outcome, Standing } from "./rules/estate";
import { deficitOf } from "./rules/larder";
import type { Freeze, Modifiers } from "./rules/modifiers";
import { projected, type Till } from "./rules/production";
import { excess, isEmpty, minus, stockFrom, type Good } from "./rules/stock";
import { storeOf, tillOf } from "./store";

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
  readonly settledAt: WorldInstant;
  readonly buildings: readonly Building[];
}

export const toList = (stock: Stock): number[] => RESOURCES.map((resource) => stock[resource]);
const fromList = (amounts: readonly number[]): Stock => stockFrom((_, index) => amounts[index] ?? 0);

async function readGround(db: Db, id: string): Promise<Ground> {
  const row = await db.ground.findUnique({ where: { id }, include: { buildings: true } });
  if (!row) throw missing("club.unknown");
  const accounts = [storeOf(id), ...BUILDING_KINDS.map((kind) => tillOf(id, kind))];
  const balances = await db.ledgerBalance.findMany({ where: { account: { in: accounts } } });
  const held = new Map(balances.map(({ account, resource, amount }) => [`${account}/${resource}`, Number(amount)]));
  const buildings = BUILDING_KINDS.flatMap((kind) =>
    row.buildings
      .filter((building) => building.kind === kind)
      .map(({ x, y, level, remainder, workEndsAt, paid }) => ({
        kind,
        x,
        y,
        level,
        takings: stockFrom((resource) => held.get(`${tillOf(id, kind)}/${resource}`) ?? 0),
        remainder: fromList(remainder),
        work: workEndsAt === null ? null : { endsAt: worldInstant(workEndsAt), paid: fromList(paid) },
      })),
  );
  const [good, results] = [row.good as Good, row.results as Outcome[]];
  const { clubId, tiles, rights, upkeep } = row;
  return {
    ...{ id, clubId, good, tiles, results, buildings },
    isSatellite: id !== clubId,
    settledAt: worldInstant(row.settledAt),
    stock: stockFrom((resource) => held.get(`${storeOf(id)}/${resource}`) ?? 0),
    modifiers: { rights, upkeep, bonuses: fromList(row.bonuses), frozenBy: row.frozenBy as Freeze[] },
    attackUntil: row.attackUntil === null ? null : worldInstant(row.attackUntil),
  };
}

/** The ground as last settled. A query holds no lock, so it reads again if a settlement came between its reads. */
export async function loadGround(db: Db, id: string): Promise<Ground> {
  const ground = await readGround(db, id);
  const isWhole = await db.ground.count({ where: { id, settledAt: ground.settledAt } });
  return isWhole ? ground : loadGround(db, id);
}

/** The ground as it is now, for a query. */
export async function groundNow({ db, worldNow }: Reader, id: string): Promise<Ground> {
  return projected(await loadGround(db, id), worldNow);
}

/**
 * Posts what has been made and eaten up to now, and carries the remainders. It comes before anything that changes a
 * rate, or moves goods into or out of the ground.
 */
export async function settle(context: Context, id: string): Promise<Ground> {
  const { db, worldNow } = context;
  const before = await readGround(db, id);
  const ground = projected(before, worldNow);
  if (deficitOf(ground) > 0) await askForReview(context, id);
  if (ground === before) return ground;
  const eaten = { to: "sink:upkeep", reason: "upkeep" } as const;
  const made = { from: "source:production", reason: "production" } as const;
  for (const { kind, takings } of ground.buildings) {
    const [till, earlier] = [tillOf(id, kind), buildingOf(before, kind).takings];
    await transfer(context, { ...made, to: till, amounts: excess(takings, earlier) });
    await transfer(context, { ...eaten, from: till, amounts: excess(earlier, takings) });
  }
  await transfer(context, { ...eaten, from: storeOf(id), amounts: minus(before.stock, ground.stock) });
  const remainders = ground.buildings
    .filter(({ kind, remainder }) => !isEmpty(minus(remainder, buildingOf(before, kind).remainder)))
    .map(({ kind, remainder }) => ({ kind, remainder: toList(remainder) }));
  await db.$executeRaw`
    WITH carried AS (
      UPDATE "Building" building SET remainder = latest.remainder
      FROM jsonb_to_recordset(${JSON.stringify(remainders)}::jsonb) AS latest(kind text, remainder int[])
      WHERE building."groundId" = ${id} AND building.kind = latest.kind)
    UPDATE "Ground" SET "settledAt" = ${ground.settledAt}::float8 WHERE id = ${id}`;
  return ground;
}

export function buildingOf({ buildings }: Ground, kind: BuildingKind): Building {
  const building = buildings.find((candidate) => candidate.kind === kind);
  if (!building) throw refuse("ground.notBuilt");
  return building;
}
