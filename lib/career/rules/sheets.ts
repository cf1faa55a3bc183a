import type { Sheets, TeamSheet } from "@/lib/match/rules/sheet";
import { kindOf, matchdayDate } from "./calendar";
import { isRainingOn } from "./weather";

export function sheetsFor(
  { clubId, season, matchday }: { clubId: string; season: number; matchday: number },
  home: TeamSheet,
  away: TeamSheet,
): Sheets {
  const occasion = {
    rain: isRainingOn(clubId, matchdayDate(season, matchday)),
    playOff: kindOf(matchday) === "playOff",
  };
  return { home, away, ground: "home", ...occasion };
}
