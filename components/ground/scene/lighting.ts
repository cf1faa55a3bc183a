import type { Scenery } from "@/components/art/ground/sprite";
import { kept } from "./atlas";
import type { Daylight } from "./daylight";
import { drawLamplight, type LightKind, SPILL } from "./lamplight";
import { Layer } from "./layer";
import type { Frame, Piece } from "./model";

const css = (channels: readonly number[]): string => `rgb(${channels.join(" ")})`;

/** The light of the sky and of every lamp, gathered in one picture. */
class LightMap {
  private readonly layer = new Layer();
  private readonly lamplight = new WeakMap<Scenery, HTMLCanvasElement>();

  constructor(private readonly kind: LightKind) {}

  /** `sky` is its colour away from the sun, and towards it. */
  show(
    context: CanvasRenderingContext2D,
    frame: Frame,
    sky: [string, string],
    lamps: number,
    lit: readonly Piece[],
  ): void {
    const { left, top, width, height } = frame;
    this.layer.show(context, frame, [...sky, lamps], lit, (sheet) => {
      const fade = sheet.createLinearGradient(left, top + height, left + width, top);
      sky.forEach((colour, end) => fade.addColorStop(end, colour));
      sheet.fillStyle = sky[0] === sky[1] ? sky[0] : fade;
      sheet.fillRect(left, top, width, height);
      Object.assign(sheet, { globalAlpha: lamps, globalCompositeOperation: "lighter" });
      for (const { scenery, x, y } of lit) {
        const light = kept(this.lamplight, scenery, () => drawLamplight(scenery, this.kind));
        sheet.drawImage(light, Math.round(x - scenery.anchorX - SPILL), Math.round(y - scenery.anchorY - SPILL));
      }
    });
  }
}

/** Multiplies the scene by the light that falls on it, then adds the light that hangs in the air. */
export class Lighting {
  private readonly falling = new LightMap("falling");
  private readonly glare = new LightMap("glare");

  paint(context: CanvasRenderingContext2D, frame: Frame, light: Daylight, pieces: readonly Piece[]): void {
    const { tint, haze, glare, lamps } = light;
    if (lamps === 0 && tint.every((channel) => channel > 248)) return;
    const lit = lamps > 0 ? pieces.filter(({ scenery }) => scenery.lights.length > 0) : [];
    context.globalCompositeOperation = "multiply";
    this.falling.show(context, frame, [css(tint), css(tint)], lamps, lit);
    context.globalCompositeOperation = "lighter";
    this.glare.show(context, frame, [css(haze), css(glare)], lamps, lit);
    context.globalCompositeOperation = "source-over";
  }
}
