import type { Colours } from "../kit/props";
import type { Material } from "../kit/materials";
import type { Sketch } from "../kit/sketch";

export type Crop = "turkey" | "coffee" | "corn";

export interface Dressing {
  /** The club's two colours. */
  readonly colours: Colours;
  readonly accent: Material;
  readonly good: Crop;
  /** It is matchday, and the stand has filled. */
  readonly isPacked?: boolean;
}

/** Paints one look, measured from the footprint's top-left corner. */
export type Painter = (sketch: Sketch, dressing: Dressing) => void;
/** Levels 1, 4, 7 and 10. */
export type Looks = readonly [Painter, Painter, Painter, Painter];

/** The middle of a one-unit footprint, where the door is, and the row that front walls stand on. */
export const MIDDLE = 64;
export const FRONT = 120;
