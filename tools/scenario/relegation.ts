import { BOARD, LEAGUE_SIZE, MATCHDAYS, POINTS, RELEGATION_PLACES } from "@/lib/career/rules/balance";
import { UsageError } from "../program";
import { playUntil, type Coach } from "./scenarios";
import type { WorldScenario } from "./stage";

const MATCHES_LEFT = 4;
const LAST_SAFE_PLACE = LEAGUE_SIZE - RELEGATION_PLACES;

interface League {
  readonly clubId: string;
  readonly table: readonly { team: string; points: number }[];
}

/** The points by which the club is clear of the drop. In a place that goes down, the points that it is short, negated. */
export function cushionOf({ clubId, table }: League): number {
  const own = table.find(({ team }) => team === clubId);
  const toBeat = table.filter((row) => row !== own)[LAST_SAFE_PLACE - 1];
  return (own?.points ?? 0) - (toBeat?.points ?? 0);
}

/** He throws matches while he is clear of the drop, as long as the board will stand for it. */
async function isReckless(coach: Coach): Promise<boolean> {
  const [league, { board, matchday }] = [await coach.ask("career.league"), await coach.ask("career.next")];
  return matchday >= 1 && cushionOf(league) > 1 && board.confidence > BOARD.warnsUnder;
}

export const relegation: WorldScenario = {
  summary: `A new world, and a club in the Tercera within two wins of the drop, with ${MATCHES_LEFT} matches left.`,
  age: 0,
  computerClubs: 0,
  division: "tercera",
  async play({ join, random }) {
    const coach = await join("Marta", "the coach");
    await playUntil(coach, { isReckless, isReached: ({ matchday }) => matchday > MATCHDAYS - MATCHES_LEFT }, random);
    const [cushion, { board }] = [cushionOf(await coach.ask("career.league")), await coach.ask("career.next")];
    if (board.isSacked || Math.abs(cushion) > 2 * POINTS.win) throw new UsageError("It didn't come about. Try again.");
  },
};
