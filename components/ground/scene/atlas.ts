import { drawFootballer, type Facing, FIGURE } from "@/components/art/draw/footballer";
import { drawBuilding, drawSite } from "@/components/art/ground/building";
import { drawTownsperson } from "@/components/art/ground/people";
import type { Scenery, Sprite } from "@/components/art/ground/sprite";
import type { Pixels } from "@/components/art/pixels";
import type { Kit } from "@/lib/clubs/rules/kit";
import { type BuildingKind, type Look, sizeOf } from "@/lib/ground/rules/buildings";
import type { Visitor } from "./crowd";
import type { SceneGround } from "./model";
import { drawPlanted, type Planted } from "./planted";
import type { Footballer } from "./squad";

/** The value kept under `key`, made the first time that it is wanted. */
export function kept<Key, Value>(
  store: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = make();
  store.set(key, value);
  return value;
}

const bitmaps = new WeakMap<Pixels, ImageBitmap>();
let easel: OffscreenCanvas | undefined;

/** A bitmap is quicker than a canvas, both to make and to draw. */
export const bitmapOf = (pixels: Pixels): ImageBitmap =>
  kept(bitmaps, pixels, () => {
    const { width, height, data } = pixels;
    easel = Object.assign(easel ?? new OffscreenCanvas(width, height), { width, height });
    easel.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
    return easel.transferToImageBitmap();
  });

export function stamp(context: CanvasRenderingContext2D, sprite: Sprite | undefined, x: number, y: number): void {
  if (sprite)
    context.drawImage(bitmapOf(sprite.pixels), Math.round(x - sprite.anchorX), Math.round(y - sprite.anchorY));
}

const onFoot = (pixels: Pixels): Sprite => ({ pixels, anchorX: FIGURE.footX, anchorY: FIGURE.footY });
const kitKey = ({ pattern, primary, secondary, shorts }: Kit): string => pattern + primary + secondary + shorts;

/** Draws each of one club's sprites when it is first seen, and keeps it. */
export class Atlas {
  private readonly scenery = new Map<string, Scenery>();
  private readonly cycles = new Map<string, Sprite[]>();
  private readonly walks = new WeakMap<Visitor, Partial<Record<Facing, Sprite[]>>>();
  private shadows = { length: 0, sprites: new WeakMap<Scenery, Sprite>() };

  constructor(private readonly club: Pick<SceneGround, "kit" | "good">) {}

  suits({ kit, good }: SceneGround): boolean {
    return kitKey(kit) === kitKey(this.club.kit) && good === this.club.good;
  }

  building(kind: BuildingKind, look: Look, isPacked = false): Scenery {
    const { kit, good } = this.club;
    return kept(this.scenery, `${kind}${look}${isPacked}`, () => drawBuilding({ kind, look, kit, good, isPacked }));
  }

  site(kind: BuildingKind): Scenery {
    return kept(this.scenery, `site${sizeOf(kind)}`, () => drawSite(kind));
  }

  planted(planted: Planted): Scenery {
    return kept(this.scenery, planted.what + planted.variant, () => drawPlanted(planted, this.club.kit));
  }

  /** Flowers and the like cast none. */
  shadow(scenery: Scenery, length: number): Sprite | undefined {
    if (length !== this.shadows.length) this.shadows = { length, sprites: new WeakMap() };
    const shadow = kept(this.shadows.sprites, scenery, () => scenery.shadow(length));
    return shadow.pixels.width > 3 ? shadow : undefined;
  }

  footballer({ facts, pose, facing, isMoving, stride }: Footballer, time: number): Sprite | undefined {
    const cycle = kept(this.cycles, [facts.id, facts.tier, pose, facing].join(), () => {
      const figure = { playerId: facts.id, kit: this.club.kit, tier: facts.tier, isKeeper: facts.position === "GK" };
      return drawFootballer(figure, pose, facing).map(onFoot);
    });
    return cycle[Math.floor(isMoving ? stride / (pose === "run" ? 10 : 5) : time * 3) % cycle.length];
  }

  visitor(visitor: Visitor): Sprite | undefined {
    const { face, facing, isMoving, stride } = visitor;
    const walks = kept(this.walks, visitor, (): Partial<Record<Facing, Sprite[]>> => ({}));
    const kit = visitor.kit === "home" ? this.club.kit : visitor.kit;
    walks[facing] ??= kept(this.cycles, face + facing + (kit ? kitKey(kit) : ""), () =>
      drawTownsperson(String(face), facing, kit).map(onFoot),
    );
    return walks[facing][isMoving ? Math.floor(stride / 4) % 4 : 1];
  }
}
