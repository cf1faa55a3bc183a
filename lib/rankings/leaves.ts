import type { Db, Reader } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { ENTRANTS, liveLines } from "./measures";
import { LINES_PER_PAGE, LONG_ORDER } from "./rules/balance";
import { BOARDS, liveTally, type BoardName } from "./rules/boards";

const AFTER_EVERY_RANK = 2 ** 31 - 1;

/** Everyone in the order shown: by rank, then by name, with those founded since the last update at the end. */
function placed(board: BoardName): Prisma.Sql {
  const tally = liveTally(board);
  const lines = tally ? liveLines(tally) : Prisma.sql`SELECT * FROM "RankingLine" WHERE board = ${board}`;
  return Prisma.sql`
    SELECT id, coalesce(rank, ${AFTER_EVERY_RANK}) AS place, "nameKey" COLLATE "C" AS name, "tagKey" AS tag
    FROM (${ENTRANTS[BOARDS[board].of]}) entrant LEFT JOIN (${lines}) line ON "entrantId" = id`;
}

interface Leaf {
  readonly ids: string[];
  readonly total: number;
  readonly page: number;
  readonly aheadOfOwn: number;
}

/** A page past the end is the last one. */
async function searchFor(
  db: Db,
  board: BoardName,
  key: string,
  page: number,
  ownId: string | undefined,
): Promise<Leaf> {
  const [leaf] = await db.$queryRaw<[Leaf]>`
    WITH placed AS MATERIALIZED (${placed(board)}),
      found AS NOT MATERIALIZED (SELECT * FROM placed WHERE strpos(name, ${key}) > 0 OR strpos(tag, ${key}) > 0),
      size AS (SELECT count(*)::int AS total FROM found),
      leaf AS (SELECT total, least(${page}::int, (total - 1) / ${LINES_PER_PAGE}::int + 1) AS page FROM size)
    SELECT total, page,
      ARRAY(SELECT id FROM found ORDER BY place, name
        OFFSET (page - 1) * ${LINES_PER_PAGE}::int LIMIT ${LINES_PER_PAGE}) AS ids,
      (SELECT count(*)::int FROM placed
        WHERE (place, name) < (SELECT place, name FROM placed WHERE id = ${ownId ?? ""})) AS "aheadOfOwn"
    FROM leaf`;
  return leaf;
}

interface Wanted {
  readonly board: BoardName;
  /** The hour of the present edition. */
  readonly hour: number | undefined;
  readonly key: string;
  readonly page: number;
  readonly ownId: string | undefined;
}

interface Order {
  readonly hour: number | undefined;
  readonly until: number;
  readonly ids: string[];
}

const longOrders = new WeakMap<Reader["runtime"], Map<BoardName, Order>>();

/** Ranks stand still between editions, so a long order is reused for a while, though never for someone it lacks. */
async function orderOf({ db, now, runtime }: Reader, { board, hour, ownId }: Wanted): Promise<string[]> {
  const kept = longOrders.get(runtime) ?? new Map<BoardName, Order>();
  const last = kept.get(board);
  if (last && last.hour === hour && now < last.until && (!ownId || last.ids.includes(ownId))) return last.ids;
  const [{ ids }] = await db.$queryRaw<[{ ids: string[] }]>`
    SELECT to_json(ARRAY(SELECT id FROM (${placed(board)}) placed ORDER BY place, name)) AS ids`;
  if (ids.length >= LONG_ORDER.from) {
    longOrders.set(runtime, kept.set(board, { hour, ids, until: now + LONG_ORDER.reusedFor }));
  }
  return ids;
}

/** Who is on a page of a ranking, or on its last page if it has fewer. */
export async function turnTo(reader: Reader, wanted: Wanted): Promise<Leaf> {
  const { board, key, ownId } = wanted;
  if (key || liveTally(board)) return searchFor(reader.db, board, key, wanted.page, ownId);
  const order = await orderOf(reader, wanted);
  const page = Math.max(1, Math.min(wanted.page, Math.ceil(order.length / LINES_PER_PAGE)));
  const ids = order.slice((page - 1) * LINES_PER_PAGE, page * LINES_PER_PAGE);
  return { ids, total: order.length, page, aheadOfOwn: Math.max(0, order.indexOf(ownId ?? "")) };
}
