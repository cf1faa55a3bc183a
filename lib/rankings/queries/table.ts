import { z } from "zod";
import { amountInput, anyClub, defineQuery, lineInput, nameKey, type Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadLines } from "../lines";
import { ENTRANTS, liveLines } from "../measures";
import { LINES_PER_PAGE } from "../rules/balance";
import { BOARD_NAMES, BOARDS, liveTally, type BoardName } from "../rules/boards";
import { hourOf, startOfHour } from "../rules/hours";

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
async function turnTo(db: Db, board: BoardName, key: string, page: number, ownId: string | undefined): Promise<Leaf> {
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

export const table = defineQuery({
  name: "rankings.table",
  summary: "A page of one ranking, of those whose name or tag holds `search`, and the caller's own line and its page",
  access: anyClub,
  input: z.object({
    board: z.enum(BOARD_NAMES).default("population"),
    search: lineInput({ min: 0, max: 100 }).default(""),
    page: amountInput({ min: 1, max: 100_000 }).default(1),
  }),
  async run({ db, worldNow, runtime: { timeline } }, { clubId }, { board, search, page: wanted }) {
    const ownId =
      BOARDS[board].of === "club" ? clubId : (await db.allianceMember.findUnique({ where: { clubId } }))?.allianceId;
    const key = nameKey(search.replace(/^\[(.*)\]$/, "$1"));
    const { ids, total, page, aheadOfOwn } = await turnTo(db, board, key, wanted, ownId);
    const lines = await loadLines(db, board, ownId ? [...ids, ownId] : ids);
    const own = ownId === undefined ? undefined : lines.get(ownId);
    const edition = await db.rankingEdition.findFirst();
    return {
      board,
      lines: ids.flatMap((id) => lines.get(id) ?? []),
      total,
      page,
      pages: Math.max(1, Math.ceil(total / LINES_PER_PAGE)),
      own: own ? { ...own, page: Math.floor(aheadOfOwn / LINES_PER_PAGE) + 1 } : null,
      clubId,
      updatedAt: edition && toReal(timeline, startOfHour(edition.hour)),
      nextUpdateAt: toReal(timeline, startOfHour((edition?.hour ?? hourOf(worldNow)) + 1)),
    };
  },
});
