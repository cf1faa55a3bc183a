import { SAMPLE_KIT } from "@/components/art/ground/catalogue";
import type { SceneGround } from "@/components/ground/scene/model";
import { Scene } from "@/components/ground/scene/scene";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { inventedPlan } from "@/lib/ground/rules/plans";
import { weatherAt } from "@/lib/ground/rules/rain";
import { seededRandom } from "@/lib/platform/rules/random";
import { MINUTE } from "@/lib/platform/rules/time";

// This file runs in the browser.
const WARM_UP_FRAMES = 120;

function fullGround(): SceneGround {
  for (let seed = 0; ; seed++) {
    const { tiles, buildings } = inventedPlan(seededRandom("bench", seed));
    if (buildings.length < BUILDING_KINDS.length) continue;
    return { kit: SAMPLE_KIT, good: "corn", tiles, buildings: buildings.map((one) => ({ ...one, look: 3 })) };
  }
}

/** A downpour at dusk has everything at once: rain, puddles, clouds, long shadows and lamps. */
function rainyDusk(): number {
  let time = Date.UTC(2027, 0, 1);
  while (weatherAt(time).rain < 1 || new Date(time).getHours() !== 19) time += 10 * MINUTE;
  return time;
}

export async function measure(frames: number): Promise<Record<string, number>> {
  const context = document.body.appendChild(document.createElement("canvas")).getContext("2d");
  if (!context) throw new Error("This browser has no canvas to draw on.");
  const [ground, now, started] = [fullGround(), rainyDusk(), performance.now()];
  const scene = new Scene(context, ground);
  scene.squad.setMembers(Array.from({ length: 25 }, (_, id) => ({ id: `${id}`, position: "CM", energy: id * 4 })));
  scene.camera.resize(innerWidth, innerHeight, 1);
  scene.camera.showAll(ground.buildings);
  scene.draw(0, now);
  const firstFrameMs = performance.now() - started;

  const times: number[] = [];
  for (let frame = -WARM_UP_FRAMES; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const before = performance.now();
    if (frame === Math.floor(frames / 2)) scene.squad.whistle(scene.camera.middle);
    scene.draw(1 / 60, now + (frame * 1000) / 60);
    if (frame >= 0) times.push(performance.now() - before);
  }
  times.sort((one, other) => one - other);
  const [meanMs, at] = [
    times.reduce((sum, time) => sum + time) / frames,
    (share: number): number => times[Math.floor(frames * share)] ?? 0,
  ];
  const people = { footballers: scene.squad.members.length, visitors: scene.crowd.people.length };
  return { ...people, frames, meanMs, medianMs: at(0.5), slowMs: at(0.95), firstFrameMs };
}
