import type { Db } from "@/lib/platform";
import { LOAD_ENTRANTS, type Entrant } from "./entrants";
import { liveLines, scoresOf } from "./measures";
import { BOARDS, liveTally, type BoardName } from "./rules/boards";

export interface Line extends Entrant {
  /** None until the first update after its founding. Its score is then the present one. */
  readonly rank: number | null;
  readonly score: number;
  /** Places gained since yesterday ended. */
  readonly movement: number;
}

type Present = { id: string; score: number; rank?: number };

async function presentLines(db: Db, board: BoardName, ids: string[]): Promise<Present[]> {
  if (ids.length === 0) return [];
  const tally = liveTally(board);
  if (!tally) return db.$queryRaw`SELECT * FROM (${scoresOf(BOARDS[board])}) scores WHERE id = ANY(${ids}::text[])`;
  return db.$queryRaw`
    SELECT "entrantId" AS id, score, rank FROM (${liveLines(tally)}) lines WHERE "entrantId" = ANY(${ids}::text[])`;
}

/** The lines of these clubs or alliances, leaving out any that is no more. */
export async function loadLines(db: Db, board: BoardName, ids: string[]): Promise<Map<string, Line>> {
  const [entrants, listed] = await Promise.all([
    LOAD_ENTRANTS[BOARDS[board].of](db, ids),
    db.rankingLine.findMany({ where: { board, entrantId: { in: ids } } }),
  ]);
  const newcomerIds = ids.filter((id) => !listed.some(({ entrantId }) => entrantId === id));
  const present = await presentLines(db, board, liveTally(board) ? ids : newcomerIds);
  return new Map(
    entrants.map((entrant) => {
      const line = listed.find(({ entrantId }) => entrantId === entrant.id);
      const { score = 0, rank = null } = present.find(({ id }) => id === entrant.id) ?? line ?? {};
      // Those who have yet to score share the last place, which moves under them.
      const hasMoved = line && rank !== null && score > 0;
      return [entrant.id, { ...entrant, rank, score, movement: hasMoved ? line.earlierRank - rank : 0 }];
    }),
  );
}
