import { defineHandler } from "@/lib/platform";
import { clampConfidence, type Board } from "./rules/board";
import { boardSwayed } from "./scenes/store";

interface BoardColumns {
  readonly confidence: number;
  readonly ultimatumPoints: number | null;
  readonly ultimatumMatches: number | null;
  readonly isSacked: boolean;
}

export function toBoard({
  confidence,
  ultimatumPoints: points,
  ultimatumMatches: matches,
  isSacked,
}: BoardColumns): Board {
  return { confidence, isSacked, ultimatum: points === null || matches === null ? null : { points, matches } };
}

export function boardColumns({ confidence, ultimatum, isSacked }: Board): BoardColumns {
  return {
    confidence,
    isSacked,
    ultimatumPoints: ultimatum?.points ?? null,
    ultimatumMatches: ultimatum?.matches ?? null,
  };
}

export const followScene = defineHandler(boardSwayed, async ({ db }, { clubId, change }) => {
  const { confidence } = await db.career.findUniqueOrThrow({ where: { clubId }, select: { confidence: true } });
  await db.career.update({ where: { clubId }, data: { confidence: clampConfidence(confidence + change) } });
});
