import { playMatch, type MatchResult } from "@/lib/match/engine";
import type { Side } from "@/lib/match/rules/pitch";
import { oneOf, readOptions, wholeNumber, type Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "./fixtures";
import { BANDED_DIVISIONS, MatchFigures } from "./match-figures";

const MOST_MATCHES = 1_000_000;

export const matches: Subcommand = {
  usage: "matches [--count 200] [--seed 1] [--division quarta|elit] [--json]",
  summary: "Plays fixtures between generated league sides and sets the figures beside real football's.",
  async run(args) {
    const options = readOptions(args, {
      count: { type: "string", default: "200" },
      seed: { type: "string", default: "1" },
      division: { type: "string", default: "quarta" },
      json: { type: "boolean" },
    });
    const count = wholeNumber("count", options.count, 1, MOST_MATCHES);
    const division = oneOf("division", options.division, BANDED_DIVISIONS);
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
