import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import {
  DIVISIONS,
  GOLD_A_PLACE,
  LEAGUE_SIZE,
  LICENCE_LEVEL,
  LICENSED_BUILDINGS,
  MOVERS,
  PACKS,
  SEASON,
  type Division,
} from "./balance";

export const seasonAt = (at: WorldInstant): number => Math.floor(at / SEASON) + 1;
export const endOfSeason = (season: number): WorldInstant => worldInstant(season * SEASON);

export const divisionAbove = (division: Division): Division | undefined => DIVISIONS[DIVISIONS.indexOf(division) + 1];
const divisionBelow = (division: Division): Division | undefined => DIVISIONS[DIVISIONS.indexOf(division) - 1];

export interface Score {
  readonly trophies: number;
  readonly stars: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export const NO_SCORE: Score = { trophies: 0, stars: 0, won: 0, drawn: 0, lost: 0 };

export interface Entrant extends Score {
  readonly clubId: string;
  readonly isComputer: boolean;
}

/** Among equals a person comes before a computer club, and the id settles the rest. */
export function byStanding(one: Entrant, other: Entrant): number {
  return (
    other.trophies - one.trophies ||
    other.stars - one.stars ||
    other.won - one.won ||
    other.drawn - one.drawn ||
    Number(one.isComputer) - Number(other.isComputer) ||
    (one.clubId < other.clubId ? -1 : 1)
  );
}

export type Zone = "up" | "down";

/** In a league of fewer than eight, the top half is one zone and the bottom half the other. */
export function zoneOf(division: Division, position: number, size: number): Zone | null {
  if (position <= Math.min(MOVERS, Math.ceil(size / 2))) return divisionAbove(division) ? "up" : null;
  return position > size - MOVERS && divisionBelow(division) ? "down" : null;
}

export function rewardFor(division: Division, position: number): { gold: number; packs: number } {
  return { gold: GOLD_A_PLACE[division] * (LEAGUE_SIZE + 1 - position), packs: PACKS[division][position - 1] ?? 0 };
}

export type Levels = Readonly<Partial<Record<string, number>>>;

export function holdsLicence(division: Division, levels: Levels): boolean {
  return LICENSED_BUILDINGS.every((kind) => (levels[kind] ?? 0) >= LICENCE_LEVEL[division]);
}

export type Outcome = "promoted" | "stayed" | "relegated" | "unlicensed";

export function divisionAfter(division: Division, outcome: Outcome): Division {
  const next = outcome === "promoted" ? divisionAbove(division) : outcome === "relegated" && divisionBelow(division);
  return next || division;
}

export interface Finish {
  readonly position: number;
  readonly outcome: Outcome;
  readonly gold: number;
  readonly packs: number;
}

interface Candidate extends Entrant {
  readonly levels: Levels;
  readonly isFrozen: boolean;
}

/** Prizes and promotion are for those who played for them: a trophy or a star at least. */
export const hasScored = ({ trophies, stars }: Score): boolean => trophies > 0 || stars > 0;

/** A league's final table. Where nobody scored, as in a week when the server was off, nobody moves. */
export function finishLeague<Club extends Candidate>(division: Division, clubs: readonly Club[]): (Club & Finish)[] {
  const wasPlayed = clubs.some(hasScored);
  return clubs.toSorted(byStanding).map((club, index) => {
    const position = index + 1;
    const zone = wasPlayed ? zoneOf(division, position, clubs.length) : null;
    const earns = hasScored(club) && !club.isFrozen;
    const rise = holdsLicence(divisionAfter(division, "promoted"), club.levels) ? "promoted" : "unlicensed";
    const outcome = zone === "down" ? "relegated" : zone === "up" && earns ? rise : "stayed";
    return { ...club, position, outcome, ...(earns ? rewardFor(division, position) : { gold: 0, packs: 0 }) };
  });
}
