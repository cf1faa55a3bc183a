import { PAUSES } from "@/lib/duels/rules/play/balance";
import { showingTime } from "@/lib/duels/rules/play/live";
import { contestTask, openContest } from "@/lib/match";
import { SECOND } from "@/lib/platform/rules/time";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "../sim/fixtures";

const BOTH = { home: true, away: true };

/** Milliseconds of play on screen, and of pauses if neither coach ever cuts one short. */
function timeLive({ seed, sheets }: Fixture): { play: number; pauses: number; passages: number } {
  const coached = {
    ...sheets,
    home: { ...sheets.home, coach: "person" },
    away: { ...sheets.away, coach: "person" },
  } as const;
  const time = { play: 0, pauses: PAUSES.kickOff, passages: 0 };
  for (let last = openContest({ seed, sheets: coached }); last.standings.home.stop !== "fullTime"; time.passages++) {
    const { stop, frame } = last.standings.home;
    last = contestTask.run({ from: { checkpoint: last.checkpoint, stop }, coached: BOTH });
    time.play += showingTime(frame, last.frames);
    time.pauses += stop ? PAUSES[stop] : 0;
  }
  return time;
}

export const duel: Subcommand = {
  usage: "duel [--count 20] [--json]",
  summary: "Measures how long a live duel between two coaches lasts.",
  run(args) {
    const options = readOptions(args, { count: { type: "string", default: "20" }, json: { type: "boolean" } });
    const count = wholeNumber("count", options.count, 1, 1000);
    const duels = [...leagueFixtures("bench", "quarta", count)].map(timeLive);
    const mean = (figure: keyof (typeof duels)[number]): number =>
      duels.reduce((sum, one) => sum + one[figure], 0) / count;
    const figures = {
      duels: count,
      meanPassages: Math.round(mean("passages")),
      meanSecondsWithoutPauses: Math.round(mean("play") / SECOND),
      meanSecondsWithFullPauses: Math.round((mean("play") + mean("pauses")) / SECOND),
      mostSecondsWithFullPauses: Math.round(Math.max(...duels.map(({ play, pauses }) => play + pauses)) / SECOND),
    };
    if (options.json) console.log(JSON.stringify(figures));
    else console.table(figures);
  },
};
