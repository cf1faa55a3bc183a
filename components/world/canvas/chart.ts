import { hex, PALETTE } from "@/components/art/palette";
import { CELL } from "@/components/art/world/country";
import { ARENA_SPREAD } from "@/components/art/world/picture";
import { ARROWS, type Tool } from "@/components/ground/scene/gestures";
import type { Point } from "@/components/art/ground/sprite";
import { CENTRE, type Cell, distance } from "@/lib/world/rules/map/cells";
import type { Dot, Place } from "../views";
import type { Journey } from "../map/use-journeys";
import { paintCoaches, paintRoutes } from "./journeys";
import { paintLand } from "./land";
import { CREAM, paintBonuses, paintCorners, paintDots, paintPlaces } from "./marks";
import { cellAt, clamped, isFar, newCamera, onScreen, pointOf, type Sight, sightOf, windowOf } from "./sight";

export interface Contents {
  readonly places: readonly Place[];
  readonly dots: readonly Dot[];
  readonly journeys: readonly Journey[];
  readonly chosen: Cell | null;
  readonly now: number;
}

export interface Listeners {
  onSight(sight: Sight): void;
  onChoose(cell: Cell | null): void;
  /** The cell under the pointer, or the one that the keys have reached. */
  onPoint(cell: Cell | null): void;
}

/** On a wide screen the panel lies over the right of the map, and on a phone over its lower half. */
const PANEL_WIDTH = 350;
const FAR_STRIDE = 8;
/** From afar, a finger this many cells from a ground means that ground. */
const FAR_REACH = 2;

/** The map on two canvases: the land, and over it everything with words or movement. Each is drawn only on change. */
export class Chart {
  readonly camera = newCamera();
  readonly hold = undefined;
  private contents: Contents = { places: [], dots: [], journeys: [], chosen: null, now: 0 };
  private pointed: Cell | null = null;
  private drawn = { view: "", sight: "", land: false, marks: false };

  constructor(
    private readonly land: CanvasRenderingContext2D,
    private readonly pen: CanvasRenderingContext2D,
    private readonly listeners: Listeners,
  ) {}

  readonly tool: Tool = {
    tap: (at) => this.listeners.onChoose(this.meantBy(at)),
    hover: (at) => this.point(at ? this.meantBy(at) : null),
    choose: (middle) => this.listeners.onChoose(this.pointed ?? cellAt(middle)),
    key: (key) => {
      const arrow = ARROWS[key];
      if (key === "Escape") this.listeners.onChoose(null);
      if (!arrow) return key === "Escape";
      const [{ x, y }, stride] = [cellAt(this.camera.middle), isFar(this.camera) ? FAR_STRIDE : 1];
      const from = this.pointed && this.isInView(this.pointed) ? this.pointed : { x, y };
      const to = clamped({ x: from.x + arrow.x * stride, y: from.y - arrow.y * stride });
      this.point(to);
      this.lookAt(to);
      return true;
    },
  };

  show(contents: Contents): void {
    this.drawn.land &&= contents.places === this.contents.places;
    this.drawn.marks = false;
    this.contents = contents;
  }

  lookAt(cell: Cell): void {
    this.camera.lookAt(pointOf(cell));
  }

  /** Brings a cell into the part of the map that its panel leaves clear. */
  reveal(cell: Cell): void {
    const { x, y } = onScreen(this.camera, cell);
    const { clientWidth, clientHeight } = this.pen.canvas;
    const isWide = clientWidth > 2 * PANEL_WIDTH;
    const [right, bottom] = isWide ? [clientWidth - PANEL_WIDTH, clientHeight] : [clientWidth, clientHeight / 2];
    if (x > CELL && x < right - CELL && y > CELL && y < bottom - CELL) return;
    this.camera.pan((isWide ? clientWidth : right) / 2 - x, bottom / 2 - y);
  }

  resize(width: number, height: number): void {
    this.camera.resize(width, height, devicePixelRatio);
    for (const { canvas } of [this.land, this.pen]) {
      [canvas.width, canvas.height] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    }
    this.drawn.view = "";
  }

  draw(): void {
    const { camera, drawn, listeners } = this;
    const view = JSON.stringify([camera.frame, camera.zoom]);
    if (view !== drawn.view) {
      const sight = sightOf(camera);
      if (JSON.stringify(sight) !== drawn.sight) listeners.onSight(sight);
      Object.assign(drawn, { view, sight: JSON.stringify(sight), land: false, marks: false });
    }
    if (!drawn.land) paintLand(this.land, camera, this.contents.places);
    if (!drawn.marks) this.paintMarks();
    drawn.land = drawn.marks = true;
  }

  private paintMarks(): void {
    const { pen, camera, pointed } = this;
    const { places, dots, journeys, chosen, now } = this.contents;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, pen.canvas.width / devicePixelRatio, pen.canvas.height / devicePixelRatio);
    pen.imageSmoothingEnabled = false;
    pen.font = `800 11px ${getComputedStyle(pen.canvas).fontFamily}`;
    paintRoutes(pen, camera, journeys, now);
    if (pointed) paintCorners(pen, camera, pointed, CREAM);
    if (chosen) paintCorners(pen, camera, chosen, hex(PALETTE.gold));
    if (isFar(camera)) paintDots(pen, camera, dots);
    else {
      paintBonuses(pen, camera);
      paintPlaces(pen, camera, places);
    }
    paintCoaches(pen, camera, journeys, now);
  }

  private isInView({ x, y }: Cell): boolean {
    const { left, top, right, bottom } = windowOf(this.camera, 0);
    return x >= left && x <= right && -y >= top && -y <= bottom;
  }

  private point(cell: Cell | null): void {
    if (cell?.x === this.pointed?.x && cell?.y === this.pointed?.y) return;
    this.pointed = cell;
    this.drawn.marks = false;
    this.listeners.onPoint(cell);
  }

  private meantBy(at: Point): Cell {
    const exact = { x: at.x / CELL, y: -at.y / CELL };
    if (distance(cellAt(at), CENTRE) <= ARENA_SPREAD) return CENTRE;
    const near = isFar(this.camera) ? this.contents.dots.filter((dot) => distance(dot, exact) <= FAR_REACH) : [];
    const { x, y } = near.sort((a, b) => distance(a, exact) - distance(b, exact))[0] ?? cellAt(at);
    return { x, y };
  }
}
