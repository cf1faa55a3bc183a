import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { levelOf, type Estate } from "@/lib/ground/rules/estate";
import { NO_STOCK, type Good } from "@/lib/ground/rules/stock";
import { workProblem } from "@/lib/ground/rules/works";
import { sumBy } from "@/lib/platform/rules/numbers";
import { GOODS, type Stock } from "@/lib/platform/rules/resources";
import { DAY } from "@/lib/platform/rules/time";
import { STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { BUILDING_LAG, CLUBHOUSE_AT_FIRST, DAYS_A_LEVEL } from "./balance";
import type { Character } from "./character";

const EARNERS: readonly BuildingKind[] = ["shop", "allotment", "ticketOffice", "cafe", "sponsorBoards"];

/** No building outgrows the Clubhouse, so this is what ties a computer club's size to the world's age. */
export function clubhouseWanted(ambition: Character["ambition"], worldAge: number): number {
  return CLUBHOUSE_AT_FIRST + Math.floor(worldAge / DAY / DAYS_A_LEVEL[ambition]);
}

/** The buildings that are furthest behind: earners first, the Clubhouse when they need it, the rest after. */
export function buildingsWanted(estate: Estate, topClubhouse = Infinity): BuildingKind[] {
  const blocked = (kind: BuildingKind): string | undefined => workProblem(estate, NO_STOCK, kind)?.reason;
  const allowed = BUILDING_KINDS.filter((kind) => kind !== "clubhouse" || levelOf(estate, kind) < topClubhouse);
  const open = allowed.filter((kind) => blocked(kind) === "short");
  const isCramped = allowed.some((kind) => blocked(kind) === "needsWarehouse");
  const lag = (kind: BuildingKind): number =>
    EARNERS.includes(kind) || (kind === "warehouse" && isCramped)
      ? 0
      : BUILDING_LAG[kind === "clubhouse" ? kind : "other"];
  const rank = (kind: BuildingKind): number => levelOf(estate, kind) + lag(kind);
  const lowest = Math.min(...open.map(rank));
  return open.filter((kind) => rank(kind) === lowest);
}

/** What to buy at the stalls, with the ground's own good, to meet a cost. Nothing is returned if it can't be met. */
export function shoppingFor(cost: Stock, stock: Stock, own: Good): { good: Good; amount: number }[] | undefined {
  const list = GOODS.filter((good) => good !== own && stock[good] < cost[good]).map((good) => ({
    good,
    amount: cost[good] - stock[good],
  }));
  const price = sumBy(list, ({ amount }) => amount * STANDING_RATE);
  return stock.gold >= cost.gold && stock[own] >= cost[own] + price ? list : undefined;
}
