import { missing, refuse, transfer, type Context, type Db } from "@/lib/platform";
import { RESOURCES, type Stock } from "@/lib/platform/rules/resources";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { BUILDING_KINDS, type BuildingKind } from "./rules/buildings";
import type { Estate, Outcome, Standing } from "./rules/estate";
import { projected, type Till } from "./rules/production";
import { isEmpty, minus, stockFrom, type Good } from "./rules/stock";
import { tillOf } from "./store";

export interface Building extends Standing, Till {
  readonly work: { readonly endsAt: WorldInstant; readonly paid: Stock } | null;
}

export interface Ground extends Estate {
  readonly id: string;
  readonly settledAt: WorldInstant;
  readonly buildings: readonly Building[];
}

export const toList = (stock: Stock): number[] => RESOURCES.map((resource) => stock[resource]);
const fromList = (amounts: readonly number[]): Stock => stockFrom((_, index) => amounts[index] ?? 0);

async function readGround(db: Db, id: string): Promise<Ground> {
  const row = await db.ground.findUnique({ where: { id }, include: { buildings: true } });
  if (!row) throw missing("club.unknown");
  const accounts = BUILDING_KINDS.map((kind) => tillOf(id, kind));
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
  return { id, good, tiles: row.tiles, results, settledAt: worldInstant(row.settledAt), buildings };
}

/** The ground as last settled. A query holds no lock, so it reads again if a settlement came between its reads. */
export async function loadGround(db: Db, id: string): Promise<Ground> {
  const ground = await readGround(db, id);
  const isWhole = await db.ground.count({ where: { id, settledAt: ground.settledAt } });
  return isWhole ? ground : loadGround(db, id);
}

/** Posts what has been produced up to now and carries the remainders. It comes before anything that changes a rate. */
export async function settle(context: Context, id: string): Promise<Ground> {
  const { db, worldNow } = context;
  const before = await readGround(db, id);
  const ground = projected(before, worldNow);
  if (ground === before) return ground;
  for (const { kind, takings, remainder } of ground.buildings) {
    const earlier = buildingOf(before, kind);
    const amounts = minus(takings, earlier.takings);
    if (!isEmpty(amounts)) {
      await transfer(context, { from: "source:production", to: tillOf(id, kind), amounts, reason: "production" });
    }
    if (!isEmpty(minus(remainder, earlier.remainder))) {
      await db.building.updateMany({ where: { groundId: id, kind }, data: { remainder: toList(remainder) } });
    }
  }
  await db.ground.updateMany({ where: { id }, data: { settledAt: ground.settledAt } });
  return ground;
}

export function buildingOf({ buildings }: Ground, kind: BuildingKind): Building {
  const building = buildings.find((candidate) => candidate.kind === kind);
  if (!building) throw refuse("ground.notBuilt");
  return building;
}
