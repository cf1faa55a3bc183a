import { ratingOf } from "@/lib/duels/rules/play/team";
import { contestTask, openContest, type Contest } from "@/lib/match";
import type { BySide } from "@/lib/match/rules/pitch";
import type { Sheets } from "@/lib/match/rules/sheet";
import type { Summary } from "@/lib/match/rules/statistics";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import type { Threads } from "@/lib/platform/threads";

/** Fitted to the engine's goals, home advantage and reward for ten rating points in the Quarta Catalana. */
const GOALS = { aSide: 1.95, crowd: 0.09, aRatingPoint: 0.045 } as const;
const MINUTES = 90;

function poisson(random: Random, mean: number): number {
  let count = 0;
  for (let left = random.next(); left > Math.exp(-mean); left *= random.next()) count++;
  return count;
}

/** `lead` is the home side's rating less the visitors'. */
export function drawScore(random: Random, lead: number, ground: Sheets["ground"]): BySide<number> {
  const edge = lead * GOALS.aRatingPoint + { home: GOALS.crowd, neutral: 0, away: -GOALS.crowd }[ground];
  return { home: poisson(random, GOALS.aSide * Math.exp(edge)), away: poisson(random, GOALS.aSide * Math.exp(-edge)) };
}

function drawContest(kickoff: { seed: string; sheets: Sheets }): Contest {
  const [{ home, away, ground }, linedUp] = [kickoff.sheets, openContest(kickoff)];
  const lead = ratingOf(home.lineup, home.players) - ratingOf(away.lineup, away.players);
  const before = linedUp.standings.home.summary;
  const played = (side: Summary["statistics"]["home"]): typeof side => ({
    ...side,
    players: side.players.map((player) => ({ ...player, minutes: MINUTES })),
  });
  const summary = {
    ...before,
    score: drawScore(seededRandom(kickoff.seed), lead, ground),
    statistics: { home: played(before.statistics.home), away: played(before.statistics.away) },
  };
  const ended = { summary, stop: "fullTime" } as const;
  return {
    ...linedUp,
    standings: { home: { ...linedUp.standings.home, ...ended }, away: { ...linedUp.standings.away, ...ended } },
  };
}

/** Threads that draw each duel's score instead of playing it. All that comes before and after is the game's own. */
export function withModel(threads: Threads): Threads {
  const run: Threads["run"] = (task, input) => {
    const from = task.name === contestTask.name && (input as Parameters<typeof contestTask.run>[0]).from;
    return from && "seed" in from
      ? Promise.resolve(drawContest(from) as ReturnType<typeof task.run>)
      : threads.run(task, input);
  };
  return { ...threads, run };
}
