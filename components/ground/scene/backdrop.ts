import { stamp } from "./atlas";
import { Layer } from "./layer";
import type { Picture, Standing } from "./painter";

/** A low sun's shadows are laid twice, which deepens them. */
const LOW_SUN = 1.2;

/** All that lies flat and keeps still: the land, its puddles, wild flowers, and the shadows of whatever stands. */
export class Backdrop {
  private readonly layer = new Layer();

  paint(context: CanvasRenderingContext2D, picture: Picture, pieces: readonly Standing[]): void {
    const { frame, land, atlas, weather } = picture;
    const { sun, shadowLength } = picture.light;
    const wetness = Math.ceil(weather.wetness * 20) / 20;
    this.layer.show(context, frame, [land.tiles, wetness, sun.toFixed(2), shadowLength], pieces, (layer) => {
      land.paint(layer, frame, wetness);
      for (const { scenery, x, y, isFlat } of pieces) if (isFlat) stamp(layer, scenery, x, y);
      for (const strength of [sun, sun * Math.min(0.6, shadowLength - LOW_SUN)].filter((share) => share > 0)) {
        layer.globalAlpha = strength;
        for (const { scenery, x, y } of pieces) stamp(layer, atlas.shadow(scenery, shadowLength), x, y);
      }
    });
  }
}
