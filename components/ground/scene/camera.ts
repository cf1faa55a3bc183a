import { type Point, TILE } from "@/components/art/ground/sprite";
import { sizeOf } from "@/lib/ground/rules/buildings";
import type { Placed } from "@/lib/ground/rules/grid";
import { type Frame, SIDE } from "./model";

const ZOOMS = [0.5, 0.67, 1, 1.5, 2, 3, 4];
const BEYOND_FENCE = 7 * TILE;
/** A phone may open further out, or it would show a new ground's pitch and none of its buildings. */
const OPENING = { least: 0.6, leastOnAPhone: 0.5, most: 2 };
const PHONE_WIDTH = 480;

/** Each step of the zoom is a whole number of the device's pixels, so that the art stays sharp. */
export const sharpSteps = (zooms: readonly number[], pixelRatio: number): number[] => [
  ...new Set(zooms.map((zoom) => Math.max(1, Math.round(zoom * pixelRatio)) / pixelRatio)),
];

/** A square to look at: its middle on both axes, half its side, and the steps of the zoom. */
interface Range {
  readonly middle: number;
  readonly half: number;
  steps(pixelRatio: number): number[];
}

const GROUND: Range = { middle: SIDE / 2, half: SIDE / 2 + BEYOND_FENCE, steps: (ratio) => sharpSteps(ZOOMS, ratio) };

/** Which part of the ground, or of the world, is seen. Screen points are CSS pixels from the stage's top-left corner. */
export class Camera {
  /** CSS pixels to an art pixel. */
  zoom = 1;
  private centre: Point = { x: SIDE / 2, y: SIDE / 2 };
  private screen = { width: 1, height: 1 };
  private steps = [1];

  constructor(private readonly range = GROUND) {}

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height };
    this.steps = this.range.steps(pixelRatio);
    this.lookAt(this.centre);
  }

  get frame(): Frame {
    const [width, height] = [this.screen.width / this.zoom, this.screen.height / this.zoom];
    const [left, top] = [Math.round(this.centre.x - width / 2), Math.round(this.centre.y - height / 2)];
    return { left, top, width: Math.ceil(width), height: Math.ceil(height) };
  }

  get middle(): Point {
    return this.centre;
  }

  lookAt({ x, y }: Point, zoom = this.zoom): void {
    this.zoom = zoom;
    const within = (value: number, screen: number): number => {
      const { middle, half } = this.range;
      const slack = Math.max(0, half - screen / zoom / 2);
      return Math.max(middle - slack, Math.min(middle + slack, value));
    };
    this.centre = { x: within(x, this.screen.width), y: within(y, this.screen.height) };
  }

  /** Opens on the buildings, as close as still shows most of them. */
  showAll(buildings: readonly Placed[]): void {
    const span = (axis: "x" | "y"): [middle: number, length: number] => {
      const from = Math.min(...buildings.map((building) => building[axis]));
      const to = Math.max(...buildings.map((building) => building[axis] + sizeOf(building.kind)));
      return [((from + to) / 2) * TILE, (to - from) * TILE];
    };
    const [[x, width], [y, height]] = [span("x"), span("y")];
    const fit = Math.min(OPENING.most, 1.2 * Math.min(this.screen.width / width, this.screen.height / height));
    const least = this.screen.width < PHONE_WIDTH ? OPENING.leastOnAPhone : OPENING.least;
    const allowed = this.steps.filter((step) => step >= least);
    this.lookAt({ x, y }, allowed.findLast((step) => step <= fit) ?? allowed[0]);
  }

  /** Drags the ground by so many screen pixels. */
  pan(across: number, down: number): void {
    this.lookAt({ x: this.centre.x - across / this.zoom, y: this.centre.y - down / this.zoom });
  }

  /** Goes to the step nearest to `wanted`, keeping what is under `about` where it is. */
  zoomTo(wanted: number, about: Point = { x: this.screen.width / 2, y: this.screen.height / 2 }): void {
    const miss = (step: number): number => Math.abs(Math.log(step / wanted));
    const zoom = this.steps.reduce((best, step) => (miss(step) < miss(best) ? step : best));
    const shift = 1 / this.zoom - 1 / zoom;
    const [x, y] = [about.x - this.screen.width / 2, about.y - this.screen.height / 2];
    this.lookAt({ x: this.centre.x + x * shift, y: this.centre.y + y * shift }, zoom);
  }

  stepZoom(direction: number, about?: Point): void {
    const next =
      direction > 0 ? this.steps.find((step) => step > this.zoom) : this.steps.findLast((step) => step < this.zoom);
    if (next) this.zoomTo(next, about);
  }

  toWorld({ x, y }: Point): Point {
    const { left, top } = this.frame;
    return { x: left + x / this.zoom, y: top + y / this.zoom };
  }
}
