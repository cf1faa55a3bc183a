import type { MatchState } from "@/components/match/match-state";
import { PitchPainter } from "@/components/match/pitch/pitch-painter";
import { glimpseAt } from "@/components/match/playback/reel";
import { readFrame, type Frame } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { stripsFor } from "@/lib/match/rules/strips";

const [WIDTH, HEIGHT, FRAMES_A_SECOND] = [1116, 576, 60];

/** Runs in the browser: paints these frames in the rain, and returns the milliseconds of script that each paint took. */
export async function timePaints(teams: MatchState["teams"], frames: Frame[]): Promise<number[]> {
  const context = document.body.appendChild(document.createElement("canvas")).getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser has no 2D canvas");
  const painter = new PitchPainter(
    context,
    { teams, side: "home", rain: true },
    stripsFor(teams.home.kit, teams.away.kit),
  );
  painter.fit(WIDTH, HEIGHT);
  const [pictures, first] = [frames.map(readFrame), readFrame(frames[0] ?? [])];
  const times: number[] = [];
  for (let tick = first.tick; tick < first.tick + frames.length - 1; tick += TICKS_PER_SECOND / FRAMES_A_SECOND) {
    await new Promise(requestAnimationFrame);
    const before = performance.now();
    painter.paint(glimpseAt(pictures, tick, first), 50, 1 / FRAMES_A_SECOND);
    times.push(performance.now() - before);
  }
  return times;
}
