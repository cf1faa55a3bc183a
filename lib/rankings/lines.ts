import type { Db } from "@/lib/platform";
import { LOAD_ENTRANTS, type Entrant } from "./entrants";
import { scoresOf } from "./measures";
import type { Placing } from "./rules/amend";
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
export async function loadLines(db: Db, board: BoardName, placings: readonly Placing[]): Promise<Map<string, Line>> {
  const placingOf = new Map(placings.map((placing) => [placing.id, placing]));
  const newcomerIds = placings.filter(({ rank }) => rank === null).map(({ id }) => id);
  const [entrants, newcomers] = await Promise.all([
    LOAD_ENTRANTS[BOARDS[board].of](db, [...placingOf.keys()]),
    presentScores(db, board, newcomerIds),
  ]);
  return new Map(
    entrants.map((entrant) => {
      const { rank = null, earlierRank, score: listed } = placingOf.get(entrant.id) ?? {};
      const score = listed ?? newcomers.find(({ id }) => id === entrant.id)?.score ?? 0;
      // Those who have yet to score share the last place, which moves under them.
      const hasMoved = earlierRank && rank && score > 0;
      return [entrant.id, { ...entrant, rank, score, movement: hasMoved ? earlierRank - rank : 0 }];
    }),
  );
}
