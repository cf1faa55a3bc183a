import { NOOKS } from "@/components/art/ground/nooks";
import { type Point, TILE } from "@/components/art/ground/sprite";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { covers } from "@/lib/ground/rules/grid";
import { type Weather, weatherAt } from "@/lib/ground/rules/rain";
import { seededRandom } from "@/lib/platform/rules/random";
import { Atlas } from "./atlas";
import { Camera } from "./camera";
import { Crowd, crowdFor } from "./crowd";
import { type Daylight, daylightAt } from "./daylight";
import type { Tool } from "./gestures";
import { Land } from "./land";
import { type Ghost, type SceneBuilding, type SceneGround, spotOf } from "./model";
import { placeNooks, spotsOf } from "./nooks";
import { footOfBuilding, Painter, type Picture, type Standing } from "./painter";
import { isFlat, type Planted } from "./planted";
import { plant } from "./planting";
import { type Footballer, Squad } from "./squad";
import { SURROUNDINGS } from "./surroundings";
import { Traces } from "./traces";
import { Streets } from "./walker";

const MUDDY = 0.3;
/** With looks that add up to this, the hens and the caravan give way to a fountain and a playground. */
const GRAND = 12;
/** How near to a footballer a finger must be, in screen pixels. */
const REACH = 22;

/** A ground, alive on a canvas. It knows nothing of React or the server: it is told what is there, and when to draw. */
export class Scene {
  readonly camera = new Camera();
  readonly traces = new Traces();
  readonly squad: Squad;
  readonly crowd: Crowd;
  weather: Weather = { rain: 0, wetness: 0 };
  /** Things that are only passing through, such as a bus. */
  guests: readonly Standing[] = [];
  tool: Tool = {};
  hold: Picture["hold"];
  /** Reduced motion: nothing moves by itself. */
  isCalm = false;
  /** DOM elements that are kept over a point of the world. */
  readonly pins = new Map<HTMLElement, () => Point | undefined>();

  private readonly painter: Painter;
  private readonly land = new Land();
  private readonly landings = new Map<BuildingKind, number>();
  private atlas: Atlas;
  private streets: Streets;
  private planted: Standing[] = [];
  private light: Daylight = daylightAt(12, 0);
  private second = 0;
  private editing: { hasGrid: boolean; ghost?: Ghost } = { hasGrid: false };

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private ground: SceneGround,
  ) {
    const random = seededRandom("scene", ground.tiles);
    this.painter = new Painter(context);
    this.atlas = new Atlas(ground);
    this.streets = new Streets(ground, false);
    this.squad = new Squad(this.streets, this.traces, random);
    this.crowd = new Crowd(this.streets, this.traces, random);
    this.lay();
  }

  setGround(ground: SceneGround): void {
    const [before, place] = [this.ground, ({ kind, x, y }: SceneBuilding): string => `${kind}${x},${y}`];
    const state = (building: SceneBuilding): string => `${place(building)}/${building.look}/${building.level}`;
    const changed = ground.buildings.filter((building) => !before.buildings.map(state).includes(state(building)));
    if (!this.isCalm) for (const { kind } of changed) this.landings.set(kind, this.traces.time);
    this.ground = ground;
    const isRestyled = !this.atlas.suits(ground);
    if (isRestyled) this.atlas = new Atlas(ground);
    const hasLost = ground.buildings.length < before.buildings.length;
    if (isRestyled || hasLost || changed.length > 0 || ground.tiles !== before.tiles) this.lay();
  }

  takeUp(tool: Tool): void {
    this.tool = tool;
  }

  edit(hasGrid: boolean, ghost?: Ghost): void {
    this.editing = { hasGrid, ghost };
  }

  footballerAt({ x, y }: Point): Footballer | undefined {
    const distance = (member: Footballer): number => Math.hypot(member.x - x, member.y - 10 - y);
    const near = this.squad.members.filter((member) => distance(member) < Math.max(12, REACH / this.camera.zoom));
    return near.sort((one, other) => distance(one) - distance(other))[0];
  }

  /** The building whose picture is under a point, or failing that whose footprint is. */
  buildingAt(point: Point): SceneBuilding | undefined {
    const isDrawnAt = ({ kind, look, x, y }: SceneBuilding): boolean => {
      const { pixels, anchorX, anchorY } = this.atlas.building(kind, look);
      return pixels.alphaAt(Math.floor(point.x - x * TILE + anchorX), Math.floor(point.y - y * TILE + anchorY)) > 0;
    };
    const frontFirst = this.ground.buildings.toSorted((one, other) => footOfBuilding(other) - footOfBuilding(one));
    return frontFirst.find(isDrawnAt) ?? frontFirst.find((building) => covers(building, spotOf(point)));
  }

  /** Lives through `seconds` and draws the result, as it looks at the instant `now`. */
  draw(seconds: number, now: number): void {
    const { camera, traces, squad, crowd, editing } = this;
    this.watchSky(now);
    traces.pass(seconds);
    squad.step(seconds, this.isCalm);
    if (!this.isCalm) crowd.step(seconds);
    const { frame, zoom } = camera;
    this.fitCanvas();
    this.painter.paint({
      frame,
      zoom,
      traces,
      light: this.light,
      weather: this.weather,
      atlas: this.atlas,
      land: this.land,
      footballers: squad.members,
      visitors: crowd.people,
      hold: this.hold,
      time: this.isCalm ? 0 : traces.time,
      pieces: [...this.planted, ...this.buildings(), ...this.guests],
      hasGrid: editing.hasGrid,
      ghost: editing.ghost,
    });
    this.movePins();
  }

  private buildings(): Standing[] {
    const standing = this.ground.buildings.filter(({ kind }) => kind !== this.editing.ghost?.kind);
    return standing.flatMap((building) => {
      const { kind, look, level, work, isPacked } = building;
      const layers = [
        ...(level === 0 ? [] : [this.atlas.building(kind, look, isPacked)]),
        ...(work ? [this.atlas.site(kind)] : []),
      ];
      const [x, y, foot] = [building.x * TILE, building.y * TILE, footOfBuilding(building)];
      return layers.map((scenery) => ({ scenery, x, y, foot, landedAt: this.landings.get(kind) }));
    });
  }

  private lay(): void {
    const { ground } = this;
    const nooks = placeNooks(ground, ground.buildings.reduce((sum, { look }) => sum + look, 0) >= GRAND);
    const inside = plant(ground, nooks);
    this.land.setTiles(ground.tiles);
    const stand = (one: Planted, foot = one.y): Standing => {
      return { x: one.x, y: one.y, foot, scenery: this.atlas.planted(one), isFlat: isFlat(one) };
    };
    this.planted = [
      ...[...SURROUNDINGS, ...inside].map((one) => stand(one)),
      ...nooks.map(({ kind, x, y }) =>
        stand({ what: kind, variant: 0, x: x * TILE, y: y * TILE }, (y + NOOKS[kind].rows) * TILE - 4),
      ),
    ].sort((one, other) => one.foot - other.foot);
    this.streets = new Streets(ground, this.weather.wetness > MUDDY, {
      awkward: inside.filter((one) => !isFlat(one) && one.what !== "bunting").map(spotOf),
      shut: nooks.flatMap((nook) => spotsOf(nook)),
    });
    this.squad.setStreets(this.streets);
    this.crowd.setStreets(this.streets, crowdFor(ground.buildings));
  }

  private watchSky(now: number): void {
    const second = Math.floor(now / 1000);
    if (second === this.second) return;
    const clock = new Date(now);
    this.second = second;
    this.weather = weatherAt(now);
    this.light = daylightAt(clock.getHours() + clock.getMinutes() / 60, this.weather.rain);
    if (this.weather.wetness > MUDDY !== this.streets.isMuddy) this.lay();
  }

  /** The canvas holds art pixels, and the browser enlarges them. */
  private fitCanvas(): void {
    const [{ canvas }, { frame, zoom }] = [this.context, this.camera];
    const view = `${frame.left} ${frame.top} ${zoom}`;
    if (canvas.dataset.view !== view) canvas.dataset.view = view;
    if (canvas.width !== frame.width || canvas.height !== frame.height)
      Object.assign(canvas, { width: frame.width, height: frame.height });
    canvas.style.width = `${frame.width * zoom}px`;
  }

  private movePins(): void {
    const { frame, zoom } = this.camera;
    for (const [{ style }, at] of this.pins) {
      const point = at();
      const [x, y] = point ? [Math.round(point.x) - frame.left, Math.round(point.y) - frame.top] : [-1, -1];
      const isSeen = x >= 0 && y >= 0 && x <= frame.width && y <= frame.height;
      style.visibility = isSeen ? "visible" : "hidden";
      if (isSeen) style.translate = `${x * zoom}px ${y * zoom}px`;
    }
  }
}
