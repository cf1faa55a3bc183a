import { expect, test } from "vitest";
import { mean } from "@/lib/platform/rules/numbers";
import { SLOTS } from "@/lib/squad/rules/formations";
import type { Instructions } from "@/lib/squad/rules/instructions";
import { playOn, present, sheetsFor } from "@/test/engine";
import { advance, playMatch, startMatch } from ".";
import { readFrame, type Picture } from "../rules/frames";
import { PITCH, TICKS_PER_SECOND } from "../rules/pitch";
import type { SideStatistics } from "../rules/statistics";

const sheets = sheetsFor("play");
const watched = playOn(startMatch("play", sheets), { frames: true });
const pictures = watched.frames.map(readFrame);
const live = pictures.filter(({ phase }) => phase === "live");
const steps = pictures
  .slice(1)
  .map((next, at) => [present(pictures[at]), next] as const)
  .filter(([last, next]) => last.half === next.half);
const apart = (one: { x: number; y: number }, other: { x: number; y: number }) =>
  Math.hypot(one.x - other.x, one.y - other.y);

test("nobody moves faster than a man can, and the ball never jumps", () => {
  let [fastestMan, fastestBall] = [0, 0];
  for (const [last, next] of steps) {
    fastestBall = Math.max(fastestBall, apart(last.ball, next.ball));
    for (const player of next.players) {
      const before = last.players.find(({ side, index }) => side === player.side && index === player.index);
      if (before && !player.keeper) fastestMan = Math.max(fastestMan, apart(before, player));
    }
  }
  expect(fastestMan * TICKS_PER_SECOND).toBeLessThan(9.5);
  expect(fastestBall * TICKS_PER_SECOND).toBeLessThan(40);
});

test("the players do not swarm round the ball", () => {
  expect(
    mean(live.map(({ ball, players }) => players.filter((player) => apart(player, ball) < 6).length)),
  ).toBeLessThan(3);
});

test("each player keeps to his part of the pitch: defenders behind forwards, wide men wide", () => {
  const firstHalf = live.filter(({ half }) => half === 1);
  const places = SLOTS[sheets.home.lineup.formation].map((slot, index) => {
    const seen = firstHalf.flatMap(({ players }) =>
      players.filter((one) => one.side === "home" && one.index === index),
    );
    return { slot, x: mean(seen.map(({ x }) => x)), y: mean(seen.map(({ y }) => y)) };
  });
  for (const { slot, x, y } of places) {
    expect(Math.abs(y - slot.y * PITCH.width)).toBeLessThan(9);
    for (const other of places) if (other.slot.x - slot.x > 0.2) expect(other.x).toBeGreaterThan(x + 3);
  }
});

test("at every kick-off each side is in its own half, and they change ends at half-time", () => {
  const kickOffs = steps.filter(([last, next]) => last.phase === "kickOff" && next.phase === "live");
  const inOwnHalf = ({ players, half }: Picture) =>
    players.every(({ side, x }) => ((side === "home") === (half === 1) ? x < 54 : x > 51));
  expect(kickOffs.length).toBeGreaterThan(2);
  expect(kickOffs.every(([last]) => inOwnHalf(last))).toBe(true);
});

test("play stops once for each goal, with the ball in the net", () => {
  let passage = advance(startMatch("play", sheets), { frames: true });
  const stops = [];
  for (; passage.stop !== "fullTime"; passage = advance(passage.state, { frames: true })) {
    if (passage.stop === "goal") stops.push(readFrame(present(passage.frames.at(-1))).ball);
  }
  expect(stops).toHaveLength(watched.score.home + watched.score.away);
  expect(stops.length).toBeGreaterThan(0);
  for (const { x, y } of stops) {
    expect(x < 0 || x > PITCH.length).toBe(true);
    expect(Math.abs(y - PITCH.width / 2)).toBeLessThanOrEqual(PITCH.goalWidth / 2 + 0.1);
  }
});

function average(
  instructions: Partial<Instructions>,
  measure: (ours: SideStatistics, theirs: SideStatistics) => number,
  matches = 8,
) {
  const instructed = sheetsFor("instructions", instructions);
  const results = Array.from({ length: matches }, (_, seed) => playMatch(`${seed}`, instructed).statistics);
  return mean(results.map(({ home, away }) => measure(home, away)));
}

const legs = ({ players }: SideStatistics) => mean(players.map((player) => player.legs));

test.each<[string, Partial<Instructions>, Partial<Instructions>, Parameters<typeof average>[1]]>([
  [
    "an attacking side shoots more than a cautious one",
    { mentality: "attacking" },
    { mentality: "cautious" },
    (ours) => ours.shots,
  ],
  [
    "short passes arrive more often than direct ones",
    { passing: "short" },
    { passing: "direct" },
    (ours) => ours.passesCompleted / ours.passes,
  ],
  ["a low tempo keeps the ball longer than a high one", { tempo: "low" }, { tempo: "high" }, (ours) => ours.possession],
  [
    "holding the ball on winning it keeps more of it than breaking",
    { onWinning: "hold" },
    { onWinning: "counter" },
    (ours) => ours.possession,
  ],
  [
    "a high line catches more men offside than a low one",
    { line: "high" },
    { line: "low" },
    (_, theirs) => theirs.offsides,
  ],
  ["a high press makes more tackles than a low one", { pressing: "high" }, { pressing: "low" }, (ours) => ours.tackles],
  ["a low press saves the legs that a high one spends", { pressing: "low" }, { pressing: "high" }, legs],

  ["an aggressive side fouls more", { aggressive: true }, {}, (ours) => ours.fouls],
  [
    "less football is played when a side wastes time",
    {},
    { wasteTime: true },
    (ours, theirs) => ours.passes + theirs.passes,
  ],
])("%s", (_, more, less, measure) => {
  expect(average(more, measure)).toBeGreaterThan(average(less, measure));
});

// It acts for only a few seconds after each loss, so it takes more matches to show.
test("pressing on losing the ball wins more of it back than dropping", () => {
  const possession = (onLosing: "press" | "drop") => average({ onLosing }, (ours) => ours.possession, 30);
  expect(possession("press")).toBeGreaterThan(possession("drop"));
});
