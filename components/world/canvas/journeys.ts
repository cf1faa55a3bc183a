import { BLUE, GREEN, RED, STEEL, WHITE } from "@/components/art/ground/kit/materials";
import { drawCoach } from "@/components/art/world/grounds";
import { inTheSun } from "@/components/art/world/picture";
import type { Camera } from "@/components/ground/scene/camera";
import { JOURNEY_LOOKS } from "../looks";
import type { Journey } from "../map/use-journeys";
import { NIGHT, outlined, seal } from "./marks";
import { putPiece } from "./pieces";
import { onScreen } from "./sight";

const COACHES = { out: BLUE, help: GREEN, back: STEEL, threat: RED } as const;

export function paintJourneys(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  all: readonly Journey[],
  now: number,
): void {
  for (const { kind, departedAt, arrivesAt, ...ends } of all) {
    const { colour, icon } = JOURNEY_LOOKS[kind];
    const [from, to] = [onScreen(camera, ends.from), onScreen(camera, ends.to)];
    const share = Math.max(0, Math.min(1, (now - departedAt) / Math.max(1, arrivesAt - departedAt)));
    const [x, y] = [Math.round(from.x + (to.x - from.x) * share), Math.round(from.y + (to.y - from.y) * share)];
    pen.setLineDash([2, 4]);
    Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 1, lineCap: "butt" }).stroke(
      new Path2D(`M${x} ${y}L${from.x} ${from.y}`),
    );
    pen.setLineDash([2, 10]);
    outlined(pen, new Path2D(`M${to.x} ${to.y}L${x} ${y}`), colour);
    pen.setLineDash([]);
    const scale = Math.max(1, Math.floor(camera.zoom));
    pen.save();
    pen.translate(x, y);
    pen.scale(to.x < from.x ? -scale : scale, scale);
    putPiece(pen, { name: `coach/${kind}`, draw: () => inTheSun(drawCoach([COACHES[kind], WHITE])) }, 0, 4);
    pen.restore();
    seal(pen, x - 8, y - 8 * scale - 20, colour, icon);
  }
}
