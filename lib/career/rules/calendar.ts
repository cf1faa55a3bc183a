import { DAY } from "@/lib/platform/rules/time";
import type { MatchKind } from "@/lib/squad/rules/selection";
import { FRIENDLIES, MATCHDAYS } from "./balance";

/** A season's weeks are numbered by their match: the friendlies up to 0, then the league, then the play-offs. */
export const OPENING_WEEK = 1 - FRIENDLIES;
export const SEMI_FINALS = MATCHDAYS + 1;
export const FINAL = MATCHDAYS + 2;
export const SUMMER = MATCHDAYS + 3;

export function kindOf(matchday: number): MatchKind {
  return matchday < 1 ? "friendly" : matchday <= MATCHDAYS ? "league" : "playOff";
}

const [JANUARY, JULY, SEPTEMBER, DECEMBER] = [0, 6, 8, 11];

/** The year in which the season that is under way, or about to be, began. */
export function seasonYearAt(instant: number): number {
  const date = new Date(instant);
  return date.getUTCFullYear() - (date.getUTCMonth() < JULY ? 1 : 0);
}

/**
 * The league is played on Sundays from September's third, with a rest from the Christmas lottery to the Three Kings.
 * The friendlies are a fortnight apart, which puts the first in August.
 */
export function matchdayDate(year: number, matchday: number, daysBefore = 0): string {
  const earliest = new Date(Date.UTC(year, SEPTEMBER, 15));
  let sunday = earliest.getTime() + ((7 - earliest.getUTCDay()) % 7) * DAY;
  const isHoliday = (day: number): boolean =>
    day >= Date.UTC(year, DECEMBER, 22) && day <= Date.UTC(year + 1, JANUARY, 6);
  for (let played = 1; played < matchday; played += isHoliday(sunday) ? 0 : 1) sunday += 7 * DAY;
  if (matchday < 1) sunday += (2 * matchday - 1) * 7 * DAY;
  return new Date(sunday - daysBefore * DAY).toISOString().slice(0, 10);
}

export function mondayBefore(sunday: string): string {
  return new Date(Date.parse(sunday) - 6 * DAY).toISOString().slice(0, 10);
}

/** 2026 is "2026/27". */
export function seasonLabel(year: number): string {
  return `${year}/${String(year + 1).slice(-2)}`;
}
