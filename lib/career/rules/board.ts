import { clamp } from "@/lib/platform/rules/numbers";
import { DIVISIONS, type Division } from "@/lib/squad/rules/balance";
import { BOARD, POINTS, PREDICTION } from "./balance";
import { goesUp, type Finish } from "./pyramid";

export interface Board {
  readonly confidence: number;
  /** What is still to be done, while the president's ultimatum stands. */
  readonly ultimatum: { readonly points: number; readonly matches: number } | null;
  readonly isSacked: boolean;
}

/** What the president has to say this week. He warns in every week under the line, since a scene can cross it too. */
export type BoardNews = "calm" | "warned" | "ultimatum" | "reprieved" | "sacked";

export const NEW_BOARD: Board = { confidence: BOARD.start, ultimatum: null, isSacked: false };

export interface BoardWeek {
  /** Only a league match is judged. */
  readonly match?: { readonly points: number; readonly predicted: number };
  readonly authority: number;
  readonly overBudget: boolean;
}

export function predictedPoints(
  ownStrength: number,
  rivalStrength: number,
  isHome: boolean,
  division: Division,
): number {
  const advantage = ownStrength - rivalStrength + (isHome ? 1 : -1) * PREDICTION.homeAdvantage;
  const perPoint = PREDICTION.perRatingPoint - PREDICTION.lessEachDivision * DIVISIONS.indexOf(division);
  const chance = (edge: number): number => 1 / (1 + Math.exp(-PREDICTION.level - perPoint * edge));
  const [win, loss] = [chance(advantage), chance(-advantage)];
  return win * POINTS.win + (1 - win - loss) * POINTS.draw;
}

export function clampConfidence(confidence: number): number {
  return clamp(confidence, 0, 100);
}

export function judgeWeek(
  board: Board,
  { match, authority, overBudget }: BoardWeek,
): { board: Board; news: BoardNews } {
  if (board.isSacked) return { board, news: "calm" };
  const grievances = Number(authority < BOARD.lowAuthority) + Number(overBudget);
  const surprise = match ? match.points - match.predicted : 0;
  const confidence = clampConfidence(board.confidence + BOARD.perPoint * surprise - BOARD.weeklyPenalty * grievances);
  const verdict = (news: BoardNews, changes: Partial<Board> = {}): ReturnType<typeof judgeWeek> => ({
    board: { ...board, confidence, ...changes },
    news,
  });

  if (board.ultimatum) {
    if (!match) return verdict("calm");
    const ultimatum = { points: board.ultimatum.points - match.points, matches: board.ultimatum.matches - 1 };
    if (ultimatum.points <= 0) {
      return verdict("reprieved", { ultimatum: null, confidence: Math.max(confidence, BOARD.afterReprieve) });
    }
    return ultimatum.matches > 0
      ? verdict("calm", { ultimatum })
      : verdict("sacked", { ultimatum: null, isSacked: true });
  }
  if (confidence < BOARD.ultimatumUnder) return verdict("ultimatum", { ultimatum: BOARD.ultimatum });
  return verdict(confidence < BOARD.warnsUnder ? "warned" : "calm");
}

/** A new coach starts afresh, and promotion forgives everything. */
export function boardAfterSummer(board: Board, finish: Finish): Board {
  if (board.isSacked) return NEW_BOARD;
  return goesUp(finish) ? { ...NEW_BOARD, confidence: Math.max(board.confidence, BOARD.start) } : board;
}

type Mood = "delighted" | "content" | "uneasy" | "warned" | "ultimatum" | "sacked";

export function moodOf({ confidence, ultimatum, isSacked }: Board): Mood {
  if (isSacked) return "sacked";
  if (ultimatum) return "ultimatum";
  if (confidence < BOARD.warnsUnder) return "warned";
  return confidence < BOARD.uneasyUnder ? "uneasy" : confidence < BOARD.delightedFrom ? "content" : "delighted";
}
