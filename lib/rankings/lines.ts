import type { Db } from "@/lib/platform";
import { LOAD_ENTRANTS, type Entrant } from "./entrants";
import { scoresOf } from "./measures";
import { BOARDS, type BoardName } from "./rules/boards";

export interface Line extends Entrant {
  /** None until the first update after its founding. Its score is then the present one. */
  readonly rank: number | null;
  readonly score: number;
  /** Places gained since yesterday ended. */
  readonly movement: number;
}

async function presentScores(db: Db, board: BoardName, ids: string[]): Promise<{ id: string; score: number }[]> {
  if (ids.length === 0) return [];
  return db.$queryRaw`SELECT * FROM (${scoresOf(BOARDS[board])}) scores WHERE id = ANY(${ids}::text[])`;
}

/** The lines of these clubs or alliances, leaving out any that is no more. */
export async function loadLines(db: Db, board: BoardName, ids: string[]): Promise<Map<string, Line>> {
  const [entrants, listed] = await Promise.all([
    LOAD_ENTRANTS[BOARDS[board].of](db, ids),
    db.rankingLine.findMany({ where: { board, entrantId: { in: ids } } }),
  ]);
  const newcomerIds = ids.filter((id) => !listed.some(({ entrantId }) => entrantId === id));
  const newcomers = await presentScores(db, board, newcomerIds);
  return new Map(
    entrants.map((entrant) => {
      const line = listed.find(({ entrantId }) => entrantId === entrant.id);
      const { score = 0 } = line ?? newcomers.find(({ id }) => id === entrant.id) ?? {};
      const movement = line ? line.earlierRank - line.rank : 0;
      return [entrant.id, { ...entrant, rank: line?.rank ?? null, score, movement }];
    }),
  );
}
