import { BLUE, GREEN, RED, STEEL, WHITE } from "@/components/art/ground/kit/materials";
import { hex, PALETTE } from "@/components/art/palette";
import { drawCoach } from "@/components/art/world/grounds";
import { inTheSun } from "@/components/art/world/picture";
import type { Camera } from "@/components/ground/scene/camera";
import type { Cell } from "@/lib/world/rules/map/cells";
import { CREAM, NIGHT, outlined, seal } from "./marks";
import { putPiece } from "./pieces";
import { onScreen } from "./sight";

export const JOURNEY_LOOKS = {
  out: { paint: BLUE, colour: hex(PALETTE.sky), icon: "next" },
  help: { paint: GREEN, colour: hex(PALETTE.lime), icon: "handshake" },
  back: { paint: STEEL, colour: CREAM, icon: "back" },
  threat: { paint: RED, colour: hex(PALETTE.coral), icon: "warning" },
} as const;

/** Supporters on the road. Times are real. */
export interface Journey {
  readonly kind: keyof typeof JOURNEY_LOOKS;
  readonly from: Cell;
  readonly to: Cell;
  readonly departedAt: number;
  readonly arrivesAt: number;
}

export function paintJourneys(
  pen: CanvasRenderingContext2D,
  camera: Camera,
  all: readonly Journey[],
  now: number,
): void {
  for (const { kind, departedAt, arrivesAt, ...ends } of all) {
    const { paint, colour, icon } = JOURNEY_LOOKS[kind];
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
    putPiece(pen, { name: `coach/${kind}`, draw: () => inTheSun(drawCoach([paint, WHITE])) }, 0, 4);
    pen.restore();
    seal(pen, x - 8, y - 8 * scale - 20, colour, icon);
  }
}
