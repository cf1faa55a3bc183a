import { buildingsWanted } from "@/lib/computer-clubs/rules/builder";
import { COBBLED_TRADE, FIRST_GOLD_AN_HOUR, MAX_LEVEL, STARTING_STOCK, TILL_HOURS } from "@/lib/ground/rules/balance";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { capacityOf, levelOf, type Estate, type Standing } from "@/lib/ground/rules/estate";
import { freeSpotNear, GATE } from "@/lib/ground/rules/grid";
import { firstPlan } from "@/lib/ground/rules/plans";
import { collection, projected, type Till } from "@/lib/ground/rules/production";
import { quotePaint, wayToGate } from "@/lib/ground/rules/routes";
import { minus, NO_STOCK, plus } from "@/lib/ground/rules/stock";
import { paint } from "@/lib/ground/rules/tiles";
import { buildTimeOf, costOf, workProblem } from "@/lib/ground/rules/works";
import { GOODS, type Stock } from "@/lib/platform/rules/resources";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";

type Building = Standing & Till & { work: { endsAt: number } | null };
type Ground = Omit<Estate, "buildings"> & { settledAt: WorldInstant; buildings: readonly Building[] };

const EMPTY = { takings: NO_STOCK, remainder: NO_STOCK, work: null };

/** A sensible player, on the game's own rules: earners first, the Clubhouse when they need it, the rest after. */
export class Groundsman {
  stock = STARTING_STOCK;
  ground: Ground;
  /** When each level of each building was finished. */
  readonly finished: { kind: BuildingKind; level: number; at: number }[] = [];

  /** `swapRate` is how much of his own good he gives for one of another. With none, he never swaps. */
  constructor(private readonly swapRate: number | undefined) {
    const { tiles, buildings } = firstPlan();
    const fullTill = { ...NO_STOCK, gold: (FIRST_GOLD_AN_HOUR.shop ?? 0) * TILL_HOURS };
    this.ground = {
      tiles,
      good: "corn",
      results: [],
      settledAt: worldInstant(0),
      buildings: buildings.map((first) => ({
        ...first,
        ...EMPTY,
        takings: first.kind === "shop" ? fullTill : NO_STOCK,
      })),
    };
  }

  get isDone(): boolean {
    return BUILDING_KINDS.every((kind) => levelOf(this.ground, kind) === MAX_LEVEL);
  }

  get nextFinish(): number {
    return Math.min(...this.ground.buildings.map(({ work }) => work?.endsAt ?? Infinity));
  }

  /** Collects, paves, and starts what he can. */
  act(time: number): void {
    this.passTo(time);
    do this.collect();
    while (buildingsWanted(this.ground).some((kind) => this.start(kind, time)));
    for (const kind of COBBLED_TRADE) this.pave(kind);
  }

  private passTo(time: number): void {
    while (this.nextFinish <= time) {
      const at = this.nextFinish;
      this.ground = projected(this.ground, worldInstant(at));
      for (const { kind, level } of this.ground.buildings.filter(({ work }) => work?.endsAt === at)) {
        this.change(kind, { level: level + 1, work: null });
        this.finished.push({ kind, level: level + 1, at });
      }
    }
    this.ground = projected(this.ground, worldInstant(time));
  }

  private change(kind: BuildingKind, change: Partial<Building>): void {
    const buildings = this.ground.buildings.map((one) => (one.kind === kind ? { ...one, ...change } : one));
    this.ground = { ...this.ground, buildings };
  }

  private collect(): void {
    const { hauls, total } = collection(this.ground.buildings, this.stock, capacityOf(this.ground));
    for (const { building, left } of hauls) this.change(building.kind, { takings: left });
    this.stock = plus(this.stock, total);
  }

  private pave(kind: BuildingKind): void {
    const { spots, gold } = quotePaint(this.ground, "cobbles", wayToGate(this.ground, kind));
    if (gold > this.stock.gold) return;
    this.stock = minus(this.stock, { ...NO_STOCK, gold });
    this.ground = { ...this.ground, tiles: paint(this.ground.tiles, "cobbles", spots) };
  }

  private afterSwaps(cost: Stock): Stock {
    const { swapRate, ground } = this;
    if (!swapRate) return this.stock;
    return GOODS.filter((good) => good !== ground.good).reduce((stock, good) => {
      const lacking = Math.max(0, cost[good] - stock[good]);
      return plus(stock, { ...NO_STOCK, [good]: lacking, [ground.good]: -lacking * swapRate });
    }, this.stock);
  }

  private start(kind: BuildingKind, time: number): boolean {
    const level = levelOf(this.ground, kind) + 1;
    const cost = costOf(kind, level);
    const stock = this.afterSwaps(cost);
    if (stock[this.ground.good] < 0 || workProblem(this.ground, stock, kind)) return false;
    if (level === 1) {
      const spot = freeSpotNear(this.ground.buildings, kind, GATE[0]);
      if (!spot) return false;
      this.ground = { ...this.ground, buildings: [...this.ground.buildings, { kind, ...spot, level: 0, ...EMPTY }] };
    }
    this.stock = minus(stock, cost);
    this.change(kind, { work: { endsAt: time + buildTimeOf(level) } });
    return true;
  }
}
