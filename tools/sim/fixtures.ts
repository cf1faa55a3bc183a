import { LEAGUE_SIZE } from "@/lib/career/rules/balance";
import { teamSheet, type Sheets, type TeamSheet } from "@/lib/match/rules/sheet";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { generateSquad, leagueLevels } from "@/lib/squad/rules/generate-squad";
import { squadStrength } from "@/lib/squad/rules/pick-eleven";
import type { Division } from "@/lib/squad/rules/balance";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";

export interface GeneratedSide {
  /** The average of its best eleven. */
  rating: number;
  sheet: TeamSheet;
}

export function generateSide(random: Random, level: number, name: string): GeneratedSide {
  const squad = generateSquad(random, level, name);
  return { rating: Math.round(squadStrength(squad) * 10) / 10, sheet: teamSheet(squad, pickLineup(squad), "computer") };
}

export interface Fixture {
  seed: string;
  home: GeneratedSide;
  away: GeneratedSide;
  sheets: Sheets;
}

/** Whole seasons of fresh leagues, home and away, each in a shuffled order so that any count is a fair sample. */
export function* leagueFixtures(seed: string, division: Division, count: number): Generator<Fixture> {
  for (let season = 0, played = 0; ; season++) {
    const random = seededRandom(seed, division, season);
    const sides = leagueLevels(division, LEAGUE_SIZE).map((level, place) =>
      generateSide(random, level, `side${place}`),
    );
    const pairs = sides.flatMap((home) => sides.filter((away) => away !== home).map((away) => ({ home, away })));
    for (const { home, away } of random.shuffle(pairs)) {
      const sheets: Sheets = { home: home.sheet, away: away.sheet, ground: "home" };
      yield { seed: `${seed}/${division}/${played}`, home, away, sheets };
      if (++played >= count) return;
    }
  }
}
