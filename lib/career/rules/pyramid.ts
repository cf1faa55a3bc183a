import { DIVISIONS, type Division } from "@/lib/squad/rules/balance";
import { LAST_PLAY_OFF_PLACE, LEAGUE_SIZE, RELEGATION_PLACES } from "./balance";
import { FINAL, SEMI_FINALS } from "./calendar";
import type { Pairing } from "./schedule";

export type Finish = "champion" | "promoted" | "stayed" | "relegated";
export type Zone = "champion" | "playOff" | "relegation";

const above = (division: Division): Division | undefined => DIVISIONS[DIVISIONS.indexOf(division) + 1];
const below = (division: Division): Division | undefined => DIVISIONS[DIVISIONS.indexOf(division) - 1];

export function zoneOf(division: Division, position: number): Zone | null {
  if (position === 1) return "champion";
  if (above(division) && position <= LAST_PLAY_OFF_PLACE) return "playOff";
  return below(division) && position > LEAGUE_SIZE - RELEGATION_PLACES ? "relegation" : null;
}

/** The ties of a play-off round, each at the better-placed side's ground. The top division has none. */
export function playOffTies(
  division: Division,
  matchday: number,
  ranking: readonly string[],
  lastRoundWinners: readonly string[],
): Pairing<string>[] {
  const qualified = ranking.filter((_, index) => zoneOf(division, index + 1) === "playOff");
  const left = matchday === FINAL ? qualified.filter((team) => lastRoundWinners.includes(team)) : qualified;
  if (matchday !== SEMI_FINALS && matchday !== FINAL) return [];
  return left.slice(0, left.length / 2).map((home, index) => ({ matchday, home, away: left.at(-1 - index) ?? home }));
}

export function finishOf(division: Division, position: number, wonPlayOffs: boolean): Finish {
  const zone = zoneOf(division, position);
  if (zone === "champion") return "champion";
  return wonPlayOffs ? "promoted" : zone === "relegation" ? "relegated" : "stayed";
}

export function goesUp(finish: Finish): boolean {
  return finish === "champion" || finish === "promoted";
}

export function divisionAfter(division: Division, finish: Finish): Division {
  if (finish === "stayed") return division;
  return (finish === "relegated" ? below(division) : above(division)) ?? division;
}
