import { advance, playMatch, startMatch } from "@/lib/match/engine";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "../sim/fixtures";

const WARM_UP_MATCHES = 20;

export const match: Subcommand = {
  usage: "match [--count 200] [--json]",
  summary: "Measures the CPU time of a whole match, and the size of its frames, events and saved state.",
  run(args) {
    const options = readOptions(args, { count: { type: "string", default: "200" }, json: { type: "boolean" } });
    const count = wholeNumber("count", options.count, 1, 10_000);
    const fixtures = [...leagueFixtures("bench", "quarta", WARM_UP_MATCHES + count)];
    const firstMatchMs = cpuMsEach(fixtures.slice(0, 1));
    cpuMsEach(fixtures.slice(1, WARM_UP_MATCHES));
    const cpuMsPerMatch = cpuMsEach(fixtures.slice(WARM_UP_MATCHES));
    const sizes = fixtures.slice(0, 5).map(sizesOf);
    const most = (name: keyof Sizes): number => Math.max(...sizes.map((size) => size[name]));
    const [frameBytesPerSecond, eventBytes, stateBytes] = [most("frames"), most("events"), most("state")];
    const figures = { matches: count, cpuMsPerMatch, firstMatchMs, frameBytesPerSecond, eventBytes, stateBytes };
    if (options.json) return console.log(JSON.stringify(figures));
    console.log(`${cpuMsPerMatch} ms of CPU a match, over ${count} matches (${firstMatchMs} ms for a process's first)`);
    console.log(`As JSON, at most: ${frameBytesPerSecond} bytes of frames a second of play,`);
    console.log(`${eventBytes} bytes of events a match, ${stateBytes} bytes for a waiting match`);
  },
};

/** The whole process's CPU time, so compiling and collecting garbage on other threads count too. */
function cpuMsEach(fixtures: readonly Fixture[]): number {
  const before = process.cpuUsage();
  for (const { seed, sheets } of fixtures) playMatch(seed, sheets);
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / fixtures.length / 100) / 10;
}

type Sizes = Record<"frames" | "events" | "state", number>;

function sizesOf({ seed, sheets }: Fixture): Sizes {
  const bytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
  const { frames, state } = advance(startMatch(seed, sheets), { frames: true });
  const perSecond = Math.round((bytes(frames) / frames.length) * TICKS_PER_SECOND);
  return { frames: perSecond, events: bytes(playMatch(seed, sheets).events), state: bytes(state) };
}
