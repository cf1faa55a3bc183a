import { BLUE, GREEN, RED, STEEL, WHITE } from "@/components/art/ground/kit/materials";
import type { Point } from "@/components/art/ground/sprite";
import { drawCoach } from "@/components/art/world/grounds";
import { inTheSun } from "@/components/art/world/picture";
import type { Camera } from "@/components/ground/scene/camera";
import { JOURNEY_LOOKS } from "../looks";
import type { Journey } from "../map/use-journeys";
import { NIGHT, outlined, seal } from "./marks";
import { putPiece } from "./pieces";
import { onScreen } from "./sight";

const COACHES = { out: BLUE, help: GREEN, back: STEEL, threat: RED } as const;

type Pen = CanvasRenderingContext2D;

function onTheWay(camera: Camera, journey: Journey, now: number): Record<"from" | "to" | "at", Point> {
  const [from, to] = [onScreen(camera, journey.from), onScreen(camera, journey.to)];
  const share = Math.max(
    0,
    Math.min(1, (now - journey.departedAt) / Math.max(1, journey.arrivesAt - journey.departedAt)),
  );
  return {
    from,
    to,
    at: { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) },
  };
}

/** Faint for the road behind, and bold for the road ahead. */
export function paintRoutes(pen: Pen, camera: Camera, journeys: readonly Journey[], now: number): void {
  for (const journey of journeys) {
    const { from, to, at } = onTheWay(camera, journey, now);
    pen.setLineDash([2, 4]);
    Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 1, lineCap: "butt" });
    pen.stroke(new Path2D(`M${from.x} ${from.y}L${at.x} ${at.y}`));
    pen.setLineDash([2, 10]);
    outlined(pen, new Path2D(`M${to.x} ${to.y}L${at.x} ${at.y}`), JOURNEY_LOOKS[journey.kind].colour);
  }
  pen.setLineDash([]);
}

export function paintCoaches(pen: Pen, camera: Camera, journeys: readonly Journey[], now: number): void {
  const scale = Math.max(1, Math.floor(camera.zoom));
  for (const journey of journeys) {
    const { from, to, at } = onTheWay(camera, journey, now);
    const { kind } = journey;
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(scale, scale);
    const facing = to.x < from.x ? "left" : "right";
    putPiece(
      pen,
      { name: `coach/${kind}/${facing}`, draw: () => inTheSun(drawCoach([COACHES[kind], WHITE], facing)) },
      0,
      4,
    );
    pen.restore();
    seal(pen, at.x - 8, at.y - 8 * scale - 20, JOURNEY_LOOKS[kind].colour, JOURNEY_LOOKS[kind].icon);
  }
}
