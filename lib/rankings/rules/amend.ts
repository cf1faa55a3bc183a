/** Someone founded since the last update has no rank or score yet. */
export interface Placing {
  readonly id: string;
  /** From 1. Unlike a rank, it is never shared. */
  readonly position: number;
  readonly rank: number | null;
  readonly score: number | null;
  readonly earlierRank: number | null;
}

/** A line as the last update stored it. */
export interface Listed extends Placing {
  readonly rank: number;
  readonly score: number;
}

/** A club whose live score has risen since the last update. */
export interface Riser {
  readonly id: string;
  readonly score: number;
  /** How many stored lines have more. */
  readonly above: number;
  readonly was: Listed | null;
}

interface Amendments {
  /** The number of stored lines. */
  readonly size: number;
  /** The highest first. */
  readonly risers: readonly Riser[];
  readonly newcomerIds: readonly string[];
}

export interface Amended {
  readonly total: number;
  /** Those whose stored line is out of date, or who have none. */
  readonly placings: readonly Placing[];
  /** Where any other stored line stands now. It is no higher, and lower by no more than the number of risers. */
  moved(line: Listed): Placing;
}

/** A stored ranking with what has happened since. A riser goes ahead of stored lines of its own score. */
export function amend({ size, risers, newcomerIds }: Amendments): Amended {
  const count = (test: (riser: Riser) => boolean): number => risers.filter(test).length;
  const staying = (upTo: number): number => upTo - count(({ was }) => was !== null && was.position <= upTo);
  const risen = risers.map(({ id, score, above, was }, index) => ({
    id,
    score,
    earlierRank: was?.earlierRank ?? null,
    position: staying(above) + index + 1,
    rank: staying(above) + count((other) => other.score > score) + 1,
  }));
  const ranked = staying(size) + risers.length;
  const unranked = { rank: null, score: null, earlierRank: null };
  return {
    total: ranked + newcomerIds.length,
    placings: [...risen, ...newcomerIds.map((id, index) => ({ id, position: ranked + index + 1, ...unranked }))],
    moved: (line) => ({
      ...line,
      position: staying(line.position) + count(({ above }) => above < line.position),
      rank: staying(line.rank - 1) + count(({ score }) => score > line.score) + 1,
    }),
  };
}
