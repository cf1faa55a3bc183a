import { randomUUID } from "node:crypto";
import { namedIn } from "@/lib/career/rules/selectable";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { RemoteCoach } from "../remote-coach";

const MOST_WEEKS = 24;

export const continueCareer: Subcommand = {
  usage: "continue --url ADDRESS [--weeks 10] [--json]",
  summary: "Founds a club in a running game and times Continue through its training weeks and its matchdays.",
  async run(args) {
    const options = readOptions(args, {
      url: { type: "string" },
      weeks: { type: "string", default: "10" },
      json: { type: "boolean" },
    });
    const weeks = wholeNumber("weeks", options.weeks, 3, MOST_WEEKS);
    const coach = await RemoteCoach.found(options.url, {
      name: "Benchmark",
      email: `${randomUUID()}@example.org`,
      password: randomUUID(),
    });
    for (const [step, times] of Object.entries(await timeWeeks(coach, weeks))) {
      const sorted = times.sort((one, other) => one - other).map(Math.round);
      const row = { step, count: sorted.length, medianMs: sorted[sorted.length >> 1], worstMs: sorted.at(-1) };
      console.log(
        options.json
          ? JSON.stringify(row)
          : `${step}: median ${row.medianMs} ms, worst ${row.worstMs} ms, of ${row.count}`,
      );
    }
  },
};

async function timeWeeks(coach: RemoteCoach, weeks: number): Promise<Record<string, number[]>> {
  const times: Record<string, number[]> = {};
  for (let next = await coach.ask("career.next"); next.week < weeks; next = await coach.ask("career.next")) {
    const { step, fixture } = next;
    if (step === "scene") await coach.do("scene.skip");
    else if (fixture?.matchId) await coach.skipToResult(fixture.matchId);
    else if (fixture && step === "callUp") {
      const playerIds = namedIn(await coach.ask("squad.tactics"));
      await coach.do("career.announceCallUp", { fixtureId: fixture.id, playerIds });
    } else {
      const start = performance.now();
      await coach.do("career.continue");
      (times[step === "kickOff" ? `${step} (${fixture?.kind})` : step] ??= []).push(performance.now() - start);
    }
  }
  return times;
}
