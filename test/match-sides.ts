import { randomKit } from "@/lib/clubs/rules/kit";
import { teamSheet, type Sheets } from "@/lib/match/rules/sheet";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateSquad } from "@/lib/squad/rules/generate-squad";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";

function sheet(side: string, level: number, coach: "person" | "computer") {
  const squad = generateSquad(seededRandom(side), level, side);
  return teamSheet(squad, pickLineup(squad), coach);
}

/** The hosts are much the better side, so that there are goals. */
export const SHEETS: Sheets = {
  home: sheet("home", 50, "person"),
  away: sheet("away", 30, "computer"),
  ground: "home",
};

const team = (id: string) => ({ id, name: id, kit: randomKit(seededRandom(id)) });
export const TEAMS = { home: team("Hosts"), away: team("Visitors") };
