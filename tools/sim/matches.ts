import { playMatch, type MatchResult } from "@/lib/match/engine";
import type { Side } from "@/lib/match/rules/pitch";
import type { Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "./fixtures";
import { MatchFigures } from "./match-figures";
import { MATCH_OPTIONS, readMatchOptions } from "./options";

export const matches: Subcommand = {
  usage: `matches ${MATCH_OPTIONS}`,
  summary: "Plays fixtures between generated league sides and sets the figures beside real football's.",
  async run(args) {
    const options = readMatchOptions(args);
    const { count, division } = options;
    const figures = new MatchFigures();
    for (const fixture of leagueFixtures(options.seed, division, count)) {
      const result = playMatch(fixture.seed, fixture.sheets);
      if (!options.json) figures.add(result);
      else
        await new Promise((written) => process.stdout.write(`${JSON.stringify(lineOf(fixture, result))}\n`, written));
    }
    if (!options.json) console.log(`${count} matches, ${division}, seed ${options.seed}\n\n${figures.table(division)}`);
  },
};

function lineOf(fixture: Fixture, { statistics, events }: MatchResult): object {
  const sideOf = (side: Side): object => {
    const { goals, shots, shotsOnTarget, corners, fouls, offsides, yellows, reds, passes, passesCompleted } =
      statistics[side];
    const { rating } = fixture[side];
    return { rating, goals, shots, shotsOnTarget, corners, fouls, offsides, yellows, reds, passes, passesCompleted };
  };
  const goals = events
    .filter((event) => event.type === "goal")
    .map(({ side, minute, half }) => ({ side, minute, half }));
  return { home: sideOf("home"), away: sideOf("away"), goals };
}
