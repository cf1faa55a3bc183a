import type { Db, Reader } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { ENTRANTS, liveLines } from "./measures";
import { BATTLES_REFRESH, LONG_ORDER } from "./rules/balance";
import { BOARDS, liveTally, type BoardName } from "./rules/boards";
import { nameFinder } from "./rules/name-finder";

/** Someone founded since the last update has no rank or score yet. */
interface Placing {
  readonly id: string;
  readonly nameKey: string;
  readonly tagKey: string;
  readonly rank: number | null;
  readonly score: number | null;
  readonly earlierRank: number | null;
}

/** A whole ranking in the order shown: by rank, then by name, with those who have none at the end. */
export interface Order {
  readonly board: BoardName;
  readonly placings: readonly Placing[];
  readonly indexOf: ReadonlyMap<string, number>;
  /** Those whose name or tag holds this part of a name's key. */
  find(key: string): readonly Placing[];
}

export const placingIn = ({ placings, indexOf }: Order, id: string): Placing | undefined =>
  placings[indexOf.get(id) ?? -1];

async function readOrder(db: Db, board: BoardName): Promise<Order> {
  const tally = liveTally(board);
  const listed = Prisma.sql`SELECT * FROM "RankingLine" WHERE board = ${board}`;
  const [{ placings }] = await db.$queryRaw<[{ placings: Placing[] }]>`
    SELECT coalesce(json_agg(placed ORDER BY rank, "nameKey" COLLATE "C"), '[]') AS placings FROM (
      SELECT entrant.*, line.rank, line.score, listed."earlierRank"
      FROM (${ENTRANTS[BOARDS[board].of]}) entrant
      LEFT JOIN (${tally ? liveLines(tally) : listed}) line ON line."entrantId" = id
      LEFT JOIN (${listed}) listed ON listed."entrantId" = id) placed`;
  const indexOf = new Map(placings.map(({ id }, index) => [id, index]));
  return { board, placings, indexOf, find: nameFinder(placings, ({ nameKey, tagKey }) => [nameKey, tagKey]) };
}

/** Whether an order has this entrant, and in a live ranking has its latest contest too. */
async function isFairTo(db: Db, order: Order, id: string): Promise<boolean> {
  const [placing, tally] = [placingIn(order, id), liveTally(order.board)];
  if (!placing || !tally) return placing !== undefined;
  const present = await db.battleTally.findUnique({ where: { clubId: id } });
  return placing.score === (present?.[tally] ?? 0);
}

interface Wanted {
  readonly board: BoardName;
  /** The hour of the present edition. */
  readonly hour: number | undefined;
  /** An entrant whose own line must be up to date. */
  readonly entrantId: string | undefined;
}

interface Kept extends Pick<Wanted, "hour"> {
  readonly until: number;
  readonly order: Order;
}

const longOrders = new WeakMap<Reader["runtime"], Map<BoardName, Kept>>();

/** Sorting reads every entrant, so a long order is reused for a while. */
export async function orderOf({ db, now, runtime }: Reader, { board, hour, entrantId }: Wanted): Promise<Order> {
  const kept = longOrders.get(runtime) ?? new Map<BoardName, Kept>();
  const last = kept.get(board);
  const isRecent = last && last.hour === hour && now < last.until;
  if (isRecent && (!entrantId || (await isFairTo(db, last.order, entrantId)))) return last.order;
  const order = await readOrder(db, board);
  if (order.placings.length >= LONG_ORDER.from) {
    const until = now + (liveTally(board) ? BATTLES_REFRESH : LONG_ORDER.reusedFor);
    longOrders.set(runtime, kept.set(board, { hour, until, order }));
  }
  return order;
}
