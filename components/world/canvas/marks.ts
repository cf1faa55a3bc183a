import { drawGood } from "@/components/art/draw/goods";
import type { Point } from "@/components/art/ground/sprite";
import { hex, PALETTE } from "@/components/art/palette";
import { CELL } from "@/components/art/world/country";
import type { Camera } from "@/components/ground/scene/camera";
import { ICON_PATHS, type IconName } from "@/components/ui/icon-maps";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { LANDMARK_BONUS } from "@/lib/world/rules/map/balance";
import { CENTRE, type Cell } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { COVER_ICONS, DOT_SHAPES, dotColour, RELATION_LOOKS } from "../looks";
import type { Dot, Place } from "../views";
import { putPiece } from "./pieces";
import { onScreen, windowOf } from "./sight";

type Pen = CanvasRenderingContext2D;

export const NIGHT = hex(PALETTE.night);
export const CREAM = hex(PALETTE.cream);
const PLATE = 16;
/** Homes stand three cells apart, and a satellite may be nearer. A name and its seals take most of the gap. */
const NAME = { widestGap: 3, share: 0.9 };

function plate(pen: Pen, left: number, top: number, width: number, colour: string): void {
  pen.fillStyle = NIGHT;
  pen.fillRect(left - 1, top, width + 2, PLATE);
  pen.fillRect(left, top - 1, width, PLATE + 2);
  pen.fillStyle = colour;
  pen.fillRect(left, top, width, PLATE);
}

export function seal(pen: Pen, left: number, top: number, colour: string, icon: IconName, ink = NIGHT): void {
  plate(pen, left, top, PLATE, colour);
  pen.translate(left + 2, top + 2);
  pen.fillStyle = ink;
  pen.fill(new Path2D(ICON_PATHS.get(icon)));
  pen.translate(-left - 2, -top - 2);
}

function shortened(pen: Pen, text: string, room: number): string {
  const letters = [...text];
  const width = pen.measureText(text).width;
  return width <= room
    ? text
    : `${letters
        .slice(0, Math.max(1, Math.floor((letters.length * room) / width) - 1))
        .join("")
        .trim()}…`;
}

/** The relation's seal, the name, and then a seal for a computer club and one for its cover. */
function nameplate(pen: Pen, foot: Point, { relation, cover, club }: Place, text: string): void {
  const { colour, icon } = RELATION_LOOKS[relation];
  const lead = relation === "neutral" ? 0 : PLATE;
  const width = text ? Math.ceil(pen.measureText(text).width) + 8 : 0;
  const icons: IconName[] = [
    ...(club?.isComputer && text ? ["computer" as const] : []),
    ...(cover ? [COVER_ICONS[cover.kind]] : []),
  ];
  const left = Math.round(foot.x + (lead - width - icons.length * PLATE) / 2);
  if (lead) seal(pen, left - lead, foot.y, colour, icon);
  if (text) plate(pen, left, foot.y, width, NIGHT);
  pen.fillStyle = CREAM;
  pen.fillText(text, left + 4, foot.y + 12);
  pen.fillStyle = colour;
  if (lead) pen.fillRect(left, foot.y + PLATE - 2, width, 2);
  icons.forEach((name, nth) => {
    const [paper, ink] = name === "computer" ? [NIGHT, hex(PALETTE.sky)] : [CREAM, NIGHT];
    seal(pen, left + width + nth * PLATE, foot.y, paper, name, ink);
  });
}

export function paintPlaces(pen: Pen, camera: Camera, places: readonly Place[]): void {
  const side = CELL * camera.zoom;
  const { left, top, right, bottom } = windowOf(camera, 1);
  const named = new Set(places.filter(({ ground }) => ground).map(({ x, y }) => `${x},${y}`));
  for (const place of places) {
    if (place.x < left || place.x > right || -place.y < top || -place.y > bottom) continue;
    const { x, y } = onScreen(camera, place);
    const isNamedAt = (cells: number): boolean => named.has(`${place.x + cells},${place.y}`);
    const gap = [1, 2].find((cells) => isNamedAt(cells) || isNamedAt(-cells)) ?? NAME.widestGap;
    const tag = place.alliance && gap === NAME.widestGap ? `[${place.alliance.tag}] ` : "";
    const seals = [place.relation !== "neutral", place.club?.isComputer, place.cover].filter(Boolean).length;
    const room = side * gap * NAME.share - seals * PLATE;
    const name = side < CELL * 0.9 ? tag.trim() : shortened(pen, tag + (place.name ?? place.club?.name ?? ""), room);
    nameplate(pen, { x, y: Math.round(y + side * 0.48) }, place, place.ground ? name : "");
  }
}

/** Over each landmark, what it gives: twice for a double bonus. */
export function paintBonuses(pen: Pen, camera: Camera): void {
  const { left, top, right, bottom } = windowOf(camera, 1);
  for (let y = -bottom; y <= -top; y++)
    for (let x = left; x <= right; x++) {
      const bonus = landmarkAt({ x, y })?.bonus;
      if (!bonus) continue;
      const goods = RESOURCES.flatMap((good) =>
        Array<typeof good>(Math.round((bonus[good] ?? 0) / LANDMARK_BONUS)).fill(good),
      );
      const middle = onScreen(camera, { x, y });
      const [from, over] = [
        middle.x - (goods.length * PLATE) / 2,
        Math.round(middle.y - CELL * camera.zoom * 0.55 - PLATE),
      ];
      plate(pen, from, over, goods.length * PLATE, CREAM);
      goods.forEach((good, nth) => {
        const piece = { name: good, draw: () => ({ pixels: drawGood(good), anchorX: 0, anchorY: 0 }) };
        putPiece(pen, piece, from + nth * PLATE, over);
      });
    }
}

export function paintDots(pen: Pen, camera: Camera, dots: readonly Dot[]): void {
  const radius = 3 + camera.zoom * 16;
  Object.assign(pen, { strokeStyle: NIGHT, lineWidth: 1.5 });
  for (const relation of ["neutral", "pact", "ally", "mate", "enemy", "own"] as const) {
    const [all, shape] = [new Path2D(), new Path2D(DOT_SHAPES[relation])];
    for (const dot of dots) {
      if (dot.relation !== relation) continue;
      const { x, y } = onScreen(camera, dot);
      const size = relation === "own" ? radius * 1.5 : radius;
      all.addPath(shape, { a: size, d: size, e: x, f: y });
    }
    pen.fillStyle = dotColour(relation);
    pen.fill(all);
    pen.stroke(all);
  }
  const arena = onScreen(camera, CENTRE);
  seal(pen, arena.x - PLATE / 2, arena.y - PLATE / 2, hex(PALETTE.gold), "trophy");
}

/** Four corners round a cell. */
export function paintCorners(pen: Pen, camera: Camera, cell: Cell, colour: string): void {
  const { x, y } = onScreen(camera, cell);
  const half = Math.max(9, (CELL * camera.zoom) / 2 + 3);
  const corners = new Path2D();
  for (const across of [-half, half])
    for (const down of [-half, half]) {
      corners.moveTo(x + across / 2, y + down);
      corners.lineTo(x + across, y + down);
      corners.lineTo(x + across, y + down / 2);
    }
  outlined(pen, corners, colour);
}

export function outlined(pen: Pen, path: Path2D, colour: string): void {
  Object.assign(pen, { lineCap: "square", strokeStyle: NIGHT, lineWidth: 5 }).stroke(path);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke(path);
}
