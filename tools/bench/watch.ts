import { startMatch } from "@/lib/match/engine";
import { advanceTask, checkpointOf, pack, type Progress } from "@/lib/match";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import type { Sheets } from "@/lib/match/rules/sheet";
import {
  FRIENDLY_SPEED,
  KEY_MOMENT_SPEED,
  REPLAY,
  SKIP_SECONDS,
  STRETCH_SECONDS,
  WHOLE_MATCH_SPEEDS,
  type MatchView,
} from "@/lib/match/rules/viewing";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { leagueFixtures, type Fixture } from "../sim/fixtures";

const FASTEST = Math.max(...WHOLE_MATCH_SPEEDS);

function passagesOf({ seed, sheets }: Fixture, view: MatchView): Progress[] {
  const coached: Sheets = { ...sheets, home: { ...sheets.home, coach: "person" } };
  const passages: Progress[] = [];
  for (let last = passages[0]; last?.standing.stop !== "fullTime"; passages.push(last)) {
    const checkpoint = last?.checkpoint ?? checkpointOf(startMatch(seed, coached));
    last = advanceTask.run({
      checkpoint,
      side: "home",
      stop: last?.standing.stop ?? null,
      view,
      seconds: STRETCH_SECONDS * FASTEST,
    });
  }
  return passages;
}

/** How long the passages take to watch, without the waits at stops, and how many bytes a second they send. */
function screening(passages: readonly Progress[], speed: number): { seconds: number; bytesPerSecond: number } {
  let [seconds, bytes, shownTo] = [0, 0, 0];
  for (const { frames, events, standing } of passages) {
    const [from = 0, to = 0] = [frames[0]?.[0], standing.frame[0]];
    seconds += (from > shownTo ? SKIP_SECONDS : 0) + (to - from) / TICKS_PER_SECOND / speed;
    bytes += Buffer.byteLength(JSON.stringify({ frames, events, standing }));
    shownTo = to;
  }
  return { seconds, bytesPerSecond: bytes / seconds };
}

function storedBytes({ sheets }: Fixture, passages: readonly Progress[]): number {
  const record = { events: passages.flatMap(({ events }) => events), standing: passages.at(-1)?.standing };
  const replays = passages.flatMap((passage) => passage.replays).slice(0, REPLAY.goals);
  return [sheets, record, ...replays].reduce((sum, part) => sum + pack(part).length, 0);
}

export const watch: Subcommand = {
  usage: "watch [--count 10] [--json]",
  summary: "Measures how long key moments last, how much a watched match sends, and how much a finished one stores.",
  run(args) {
    const options = readOptions(args, { count: { type: "string", default: "10" }, json: { type: "boolean" } });
    const count = wholeNumber("count", options.count, 1, 1000);
    const matches = [...leagueFixtures("bench", "quarta", count)].map((fixture) => {
      const moments = passagesOf(fixture, "keyMoments");
      return {
        key: screening(moments, KEY_MOMENT_SPEED),
        friendly: screening(moments, FRIENDLY_SPEED),
        whole: screening(passagesOf(fixture, "whole"), FASTEST),
        stored: storedBytes(fixture, moments),
      };
    });
    const most = (figure: (match: (typeof matches)[number]) => number): number =>
      Math.round(Math.max(...matches.map(figure)));
    const figures = {
      matches: count,
      meanKeyMomentsSeconds: Math.round(matches.reduce((sum, { key }) => sum + key.seconds, 0) / count),
      meanFriendlySeconds: Math.round(matches.reduce((sum, { friendly }) => sum + friendly.seconds, 0) / count),
      mostKeyMomentsBytesPerSecond: most(({ key }) => key.bytesPerSecond),
      mostFastestBytesPerSecond: most(({ whole }) => whole.bytesPerSecond),
      mostStoredBytes: most(({ stored }) => stored),
    };
    if (options.json) console.log(JSON.stringify(figures));
    else console.table(figures);
  },
};
