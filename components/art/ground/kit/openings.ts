import { grain } from "../../draw/texture";
import { lettering } from "../../maps/props";
import type { Colour } from "../../palette";
import { type Material, SANDSTONE, WHITE, WOOD } from "./materials";
import type { Sketch } from "./sketch";
import { railing, type Surface, wrap } from "./walls";

type Shape = (x: number, y: number) => boolean;

/** A rectangle, or one with a round head. */
function opening(x: number, y: number, width: number, isArched: boolean): Shape {
  const radius = width / 2;
  return (column, row) =>
    !isArched || row >= y + radius || Math.hypot(column + 0.5 - x - radius, row + 0.5 - y - radius) <= radius;
}

function fill(
  sketch: Sketch,
  x: number,
  y: number,
  width: number,
  height: number,
  arch: boolean,
  paint: Surface,
): void {
  const isInside = opening(x, y, width, arch);
  sketch.rect(x, y, width, height, (column, row) => (isInside(column, row) ? paint(column, row) : undefined));
}

interface Glass {
  readonly frame?: Colour;
  readonly arch?: boolean;
  /** The size of one pane. */
  readonly pane?: readonly [number, number];
}

/** Panes that mirror the sky by day and are lit at night. */
export function glass(sketch: Sketch, x: number, y: number, width: number, height: number, style: Glass = {}): void {
  const { frame = "cream", arch = false, pane = [(width - 1) / 2, Math.ceil((height - 1) / 2)] } = style;
  const isWithin = opening(x + 1, y + 1, width - 2, arch);
  const isPane = (column: number, row: number): boolean =>
    (column - x) % pane[0] >= 1 &&
    (row - y) % pane[1] >= 1 &&
    column < x + width - 1 &&
    row < y + height - 1 &&
    isWithin(column, row);
  fill(sketch, x - 1, y - 1, width + 2, height + 2, arch, () => "slate");
  fill(sketch, x, y, width, height, arch, (column, row) => {
    if (!isPane(column, row)) return frame;
    if (row < y + 3 || column === x + width - 2) return "navy";
    const streak = wrap(column - x + row - y, 17);
    return streak === 8 || streak === 9 ? "haze" : row > y + height * 0.6 || streak === 11 ? "sky" : "sea";
  });
  sketch.glow(x, y, width, height, (column, row) =>
    isPane(column, row) ? (row < y + 3 ? "orange" : row > y + height * 0.6 ? "peach" : "gold") : undefined,
  );
  sketch.inlay();
}

function flowerBox(sketch: Sketch, x: number, y: number, width: number, bloom: Colour = "red"): void {
  sketch.rect(x, y, width, 3, (_, row) => (row === y ? "clay" : "terracotta"));
  sketch.rect(x, y - 3, width, 5, (column, row) => {
    const speck = grain(column, row);
    if (row === y - 3 || row >= y) return speck < 0.3 ? (row < y ? bloom : "jade") : undefined;
    return speck < 0.3 ? bloom : speck < 0.42 ? "peach" : speck < 0.75 ? "jade" : "pine";
  });
  sketch.hang(0);
}

interface WindowStyle {
  readonly shutters?: Material;
  /** A slatted blind, rolled half down. */
  readonly blind?: Material;
  readonly flowers?: Colour;
  readonly arch?: boolean;
  readonly height?: number;
}

/** A house window, nine pixels wide, centred on `middle`. */
export function casement(sketch: Sketch, middle: number, y: number, style: WindowStyle = {}): void {
  const { shutters, blind, flowers, arch, height = 13 } = style;
  const x = middle - 4;
  glass(sketch, x, y, 9, height, { arch });
  if (shutters)
    for (const left of [x - 5, x + 10])
      sketch
        .rect(left, y - 1, 4, height + 2, (column, row) => shutters[column === left ? 1 : (row - y) % 2 ? 2 : 1])
        .rect(left + 1, y - 1, 3, 1, shutters[3]);
  if (blind) sketch.rect(x, y - 1, 9, 7, (_, row) => blind[row === y + 5 ? 0 : row % 2 ? 2 : 1]);
  sketch.rect(x - 2, y + height + 1, 13, 2, (_, row) => (row === y + height + 1 ? "sand" : "tan")).inlay();
  if (flowers) flowerBox(sketch, x - 1, y + height + 1, 11, flowers);
}

export function balcony(sketch: Sketch, x: number, base: number, width: number): void {
  sketch.rect(x - 1, base, width + 2, 2, (_, y) => (y === base ? "peach" : "tan")).hang(2);
  railing(sketch, x, base, width, "ink");
}

interface DoorStyle {
  readonly leaf?: Material;
  readonly surround?: Material;
  readonly arch?: boolean;
  readonly width?: number;
  readonly height?: number;
  readonly kind?: "boards" | "glass" | "beads" | "shutter" | "open";
}

export function door(sketch: Sketch, middle: number, base: number, style: DoorStyle = {}): void {
  const { leaf = WOOD, surround = SANDSTONE, arch = false, width = 14, height = 22, kind = "boards" } = style;
  const [x, y, rim] = [middle - width / 2, base - height, arch ? 4 : 3];
  fill(sketch, x - rim, y - rim, width + rim * 2, height + rim, arch, (column, row) => {
    const spring = y + width / 2;
    const turn = (Math.atan2(spring - row, column + 0.5 - middle) / Math.PI) * 7;
    const isJoint = arch && row < spring ? turn % 1 < 0.2 : wrap(row - base, 6) === 0;
    return surround[isJoint ? 1 : column > middle ? 3 : 2];
  });
  fill(sketch, x - 1, y - 1, width + 2, height + 1, arch, () => "ink");
  fill(sketch, x, y, width, height, arch, (column, row) => {
    if (kind === "open") return row > base - 4 ? "umber" : "ink";
    if (kind === "beads")
      return column % 2 || row > base - 3 ? "ink" : wrap(row + (column >> 1), 6) < 3 ? leaf[2] : "gold";
    if (kind === "shutter") return leaf[row < y + 2 ? 0 : row % 3 ? 2 : 1];
    if (column === middle || row < y + 2) return leaf[0];
    return leaf[(column - x) % 3 === 0 || row === base - 5 || row === y + 8 ? 1 : 2];
  });
  if (kind === "boards") sketch.dot(middle - 2, base - 10, "gold").dot(middle + 2, base - 10, "gold");
  if (kind === "beads") sketch.glow(x, y + 2, width, height - 4, (column) => (column % 2 ? "gold" : undefined));
  sketch.inlay();
  if (kind === "glass") glass(sketch, x, y, width, height - 4, { frame: leaf[2], arch, pane: [width / 2, height] });
  sketch.rect(x - 2, base, width + 4, 3, (_, row) => (row === base + 2 ? "mist" : "linen")).hang(0);
  sketch.lamp(middle, base, 22);
}

/** Striped canvas with a scalloped edge. */
export function awning(sketch: Sketch, x: number, y: number, width: number, first: Material, second = WHITE): void {
  const depth = 9;
  for (let row = 0; row < depth + 4; row++) {
    const flare = Math.floor(Math.min(row, depth - 1) / 4);
    sketch.rect(x - flare, y + row, width + flare * 2, 1, (column) => {
      const stripe = Math.floor((column - x + 50) / 5) % 2 ? second : first;
      if (row === depth + 3 && wrap(column - x, 5) % 4 === 0) return undefined;
      return stripe[row >= depth || row === 0 ? 1 : row === depth - 1 ? 3 : 2];
    });
  }
  sketch.hang(2);
}

/** Letters centred on `middle`, added to the piece being painted. */
export function write(sketch: Sketch, text: string, middle: number, y: number, ink: Colour, size = 1): void {
  const rows = lettering(text);
  const width = (rows[0]?.length ?? 0) * size;
  const left = middle - (width >> 1);
  const letter = (colour: Colour) => (x: number, row: number) =>
    rows[Math.floor((row - y) / size)]?.[Math.floor((x - left) / size)] === "#" ? colour : undefined;
  sketch.rect(left, y, width, 5 * size, letter(ink));
  if (ink === "cream" || ink === "gold") sketch.glow(left, y, width, 5 * size, letter(ink));
}

export function sign(sketch: Sketch, text: string, middle: number, y: number, board: Material, size = 1): void {
  const width = (lettering(text)[0]?.length ?? 0) * size + 8;
  const [left, height] = [middle - (width >> 1), 5 * size + 4];
  sketch.rect(left, y, width, height, (x, row) => board[row === y ? 3 : row === y + height - 1 || x === left ? 1 : 2]);
  write(sketch, text, middle, y + 2, board[3] === "cream" || board[3] === "peach" ? "wine" : "cream", size);
  sketch.hang(1);
}

export function lantern(sketch: Sketch, x: number, y: number): void {
  sketch
    .rect(x - 1, y, 3, 6, (_, row) => (row === y || row === y + 5 ? "slate" : row < y + 3 ? "cream" : "gold"))
    .glow(x - 1, y + 1, 3, 4, "cream")
    .hang(1)
    .lamp(x, y + 4, 16);
}

export function clock(sketch: Sketch, x: number, y: number, radius: number): void {
  sketch
    .ellipse(x + 0.5, y + 0.5, radius + 1, radius + 1, (column) => (column < x ? "ochre" : "gold"))
    .ellipse(x + 0.5, y + 0.5, radius - 0.4, radius - 0.4, "cream")
    .glow(x - radius + 2, y - radius + 2, radius * 2 - 3, radius * 2 - 3, "peach")
    .line(x, y, x, y - radius + 2, "ink")
    .line(x, y, x + radius - 3, y + 1, "ink")
    .hang(1);
}
