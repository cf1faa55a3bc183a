import { duelsOf } from "@/lib/duels";
import { storeOf } from "@/lib/ground";
import type { Reader } from "@/lib/platform";
import { BOARD_NAMES } from "@/lib/rankings/rules/boards";

/** Each list holds its newest rows up to this many. Retention keeps a busy player's far shorter. */
const MOST_ROWS = 50_000;

type List = (reader: Reader, ownerId: string, take: number) => Promise<readonly object[]>;

const NEWEST = { id: "desc" } as const;
const NAME = { select: { name: true } } as const;
const NO_CLUB = { clubId: true } as const;

const OF_THE_ACCOUNT: Record<string, List> = {
  account: ({ db }, id) => db.account.findMany({ where: { id }, select: { id: true, createdAt: true, seenAt: true } }),
  providers: ({ db }, accountId) => db.providerLink.findMany({ where: { accountId }, omit: { accountId: true } }),
  visits: ({ db }, accountId, take) =>
    db.visit.findMany({
      where: { accountId },
      omit: { id: true, accountId: true },
      orderBy: { startedAt: "desc" },
      take,
    }),
};

async function ledger({ db }: Reader, clubId: string, take: number): Promise<object[]> {
  const grounds = await db.ground.findMany({ where: { clubId }, select: { id: true } });
  return db.$queryRaw`
    SELECT "groundId", at, reason, resource, change::float8
    FROM unnest(${grounds.map(({ id }) => id)}::text[], ${grounds.map(({ id }) => storeOf(id))}::text[]) own("groundId", store),
      LATERAL (
        SELECT id, at, reason, resource, amount AS change FROM "LedgerEntry" WHERE "toAccount" = store
        UNION ALL SELECT id, at, reason, resource, -amount FROM "LedgerEntry" WHERE "fromAccount" = store
        UNION ALL SELECT 0, at, 'opening', resource, amount FROM "LedgerOpening" WHERE account = store AND amount <> 0
      ) movement
    ORDER BY id DESC LIMIT ${take}`;
}

/** Results from the present week on are secret. */
async function fixtures({ db }: Reader, clubId: string, take: number): Promise<object[]> {
  const career = await db.career.findUnique({ where: { clubId } });
  if (!career) return [];
  return db.fixture.findMany({
    where: {
      clubId,
      OR: [{ homeId: clubId }, { awayId: clubId }],
      NOT: { season: career.season, matchday: { gte: career.matchday } },
    },
    omit: { id: true, clubId: true, predicted: true, confidence: true, happiness: true },
    orderBy: [{ season: "desc" }, { matchday: "desc" }],
    take,
  });
}

/** A table that holds something about a club has a line here, or a view among the export's sections. */
const OF_THE_CLUB: Record<string, List> = {
  ledger,
  inbox: ({ db }, clubId, take) => db.notice.findMany({ where: { clubId }, omit: NO_CLUB, orderBy: NEWEST, take }),
  rivals: ({ db }, clubId) => db.rival.findMany({ where: { clubId }, select: { id: true, name: true } }),
  fixtures,
  appearances: ({ db }, clubId, take) =>
    db.appearance.findMany({ where: { player: { clubId } }, orderBy: { season: "desc" }, take }),
  trainingSessions: ({ db }, clubId) =>
    db.trainingSession.findMany({ where: { clubId }, omit: NO_CLUB, orderBy: [{ week: "desc" }, { day: "desc" }] }),
  packs: ({ db }, clubId, take) =>
    db.pack.findMany({ where: { clubId }, omit: NO_CLUB, orderBy: { grantedAt: "desc" }, take }),
  trades: ({ db }, clubId, take) =>
    db.marketTrade.findMany({
      where: { OR: [{ offererId: clubId }, { takerId: clubId }] },
      include: { offerer: NAME, taker: NAME },
      orderBy: NEWEST,
      take,
    }),
  courtCases: ({ db }, clubId, take) =>
    db.tradeCase.findMany({ where: { OR: [{ victimId: clubId }, { culpritId: clubId }] }, orderBy: NEWEST, take }),
  tables: ({ db }, clubId, take) =>
    db.tableSeat.findMany({
      where: { clubId },
      select: { tableId: true, takenAt: true, prize: true },
      orderBy: { takenAt: "desc" },
      take,
    }),
  tableMoves: ({ db }, clubId, take) =>
    db.tableMove.findMany({
      where: { clubId },
      select: { tableId: true, happened: true, at: true },
      orderBy: { at: "desc" },
      take,
    }),
  duels: (reader, clubId, take) => duelsOf(reader, clubId, { take }),
  awayDays: ({ db }, clubId, take) =>
    db.awayReport.findMany({
      where: { readerIds: { has: clubId } },
      select: { id: true, at: true, story: true },
      orderBy: { at: "desc" },
      take,
    }),
  ladderScores: ({ db }, clubId) => db.ladderScore.findMany({ where: { clubId }, omit: NO_CLUB }),
  battles: ({ db }, clubId) => db.battleTally.findMany({ where: { clubId }, omit: NO_CLUB }),
  rankings: ({ db }, entrantId) =>
    db.rankingHistory.findMany({ where: { board: { in: BOARD_NAMES }, entrantId }, omit: { entrantId: true } }),
  benefits: ({ db }, clubId, take) =>
    db.benefit.findMany({
      where: { OR: [{ fromClubId: clubId }, { toClubId: clubId }] },
      omit: { id: true },
      orderBy: NEWEST,
      take,
    }),
  reportsFiled: ({ db }, reporterId, take) =>
    db.caseReport.findMany({
      where: { reporterId },
      select: { reason: true, at: true },
      orderBy: { at: "desc" },
      take,
    }),
};

/** The whole of what the game's screens show a page at a time. `cutShort` names any list that met the limit. */
export async function recordsOf(
  reader: Reader,
  { accountId, clubId }: { accountId: string; clubId: string | undefined },
): Promise<{ mostRows: number; cutShort: string[]; lists: Record<string, readonly object[]> }> {
  const lists: Record<string, readonly object[]> = {};
  const cutShort = [];
  for (const [ownerId, ofTheOwner] of [
    [accountId, OF_THE_ACCOUNT],
    [clubId, OF_THE_CLUB],
  ] as const) {
    for (const [name, list] of Object.entries(ofTheOwner)) {
      const rows = ownerId ? await list(reader, ownerId, MOST_ROWS + 1) : [];
      if (rows.length > MOST_ROWS) cutShort.push(name);
      lists[name] = rows.slice(0, MOST_ROWS);
    }
  }
  return { mostRows: MOST_ROWS, cutShort, lists };
}
