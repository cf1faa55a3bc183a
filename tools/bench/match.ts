import { advance, playMatch, startMatch } from "@/lib/match/engine";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "../sim/fixtures";
import { loadContenders } from "./contenders";

const WARM_UP_MATCHES = 40;
/** The two engines take turns, so that a busy moment on the machine slows both. */
const ROUNDS = 4;

export const match: Subcommand = {
  usage: "match [--count 200] [--json]",
  summary: "Times a whole match against the package footballsim, and sizes its frames, events and saved state.",
  async run(args) {
    const options = readOptions(args, { count: { type: "string", default: "200" }, json: { type: "boolean" } });
    const count = wholeNumber("count", options.count, 1, 10_000);
    const fixtures = [...leagueFixtures("bench", "quarta", WARM_UP_MATCHES + count)];
    const contenders = await loadContenders();
    const { playPeerMatch } = contenders;
    const playAll = (some: readonly Fixture[]): void => {
      for (const { seed, sheets } of some) contenders.playMatch(seed, sheets);
    };
    const firstMatchMs = cpuMs(() => playAll(fixtures.slice(0, 1)));
    playAll(fixtures.slice(1, WARM_UP_MATCHES));
    playPeerMatch(ROUNDS);

    let [ours, theirs] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      ours += cpuMs(() => playAll(fixtures.slice(WARM_UP_MATCHES).filter((_, place) => place % ROUNDS === round)));
      theirs += cpuMs(() => playPeerMatch(round));
    }
    const sizes = fixtures.slice(0, 5).map(sizesOf);
    const most = (name: keyof Sizes): number => Math.max(...sizes.map((size) => size[name]));
    const figures = {
      matches: count,
      cpuMsPerMatch: tenths(ours / count),
      firstMatchMs: tenths(firstMatchMs),
      footballsimMsPerMatch: tenths(theirs / ROUNDS),
      timesAsFast: tenths(theirs / ROUNDS / (ours / count)),
      frameBytesPerSecond: most("frames"),
      eventBytes: most("events"),
      stateBytes: most("state"),
    };
    if (options.json) return console.log(JSON.stringify(figures));
    console.log(`${figures.cpuMsPerMatch} ms of CPU a match, over ${count} (${figures.firstMatchMs} ms for the first)`);
    console.log(`${figures.timesAsFast} times as fast as footballsim, at ${figures.footballsimMsPerMatch} ms a match`);
    console.log(`As JSON: ${figures.frameBytesPerSecond} bytes of frames a second of play,`);
    console.log(`${figures.eventBytes} bytes of events a match, ${figures.stateBytes} bytes for a waiting match`);
  },
};

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** The whole process's CPU time, so compiling and collecting garbage on other threads count too. */
function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

type Sizes = Record<"frames" | "events" | "state", number>;

function sizesOf({ seed, sheets }: Fixture): Sizes {
  const bytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
  const { frames, state } = advance(startMatch(seed, sheets), { frames: true });
  const perSecond = Math.round((bytes(frames) / frames.length) * TICKS_PER_SECOND);
  return { frames: perSecond, events: bytes(playMatch(seed, sheets).events), state: bytes(state) };
}
