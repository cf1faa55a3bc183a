import { expect, test } from "vitest";
import { TILE } from "@/components/art/ground/sprite";
import { sizeOf } from "@/lib/ground/rules/buildings";
import { covers, doorstep, GATE } from "@/lib/ground/rules/grid";
import { firstPlan, inventedPlan } from "@/lib/ground/rules/plans";
import { tileAt } from "@/lib/ground/rules/tiles";
import { seededRandom } from "@/lib/platform/rules/random";
import { Camera } from "./camera";
import { daylightAt } from "./daylight";
import { centreOf, isNear, SIDE, spotOf } from "./model";
import { placeNooks, spotsOf } from "./nooks";
import { bounceAt } from "./painter";
import { plant } from "./planting";
import { remarksOf } from "./remarks";
import { Streets } from "./walker";

test.each([1, 1.25, 2, 2.625, 3])("at a pixel ratio of %d every zoom is a whole number of device pixels", (ratio) => {
  const camera = new Camera();
  camera.resize(360, 500, ratio);
  for (const wanted of [0.1, 0.7, 1, 1.4, 2.5, 9]) {
    camera.zoomTo(wanted);
    expect(camera.zoom * ratio).toBeCloseTo(Math.max(1, Math.round(camera.zoom * ratio)));
  }
});

test.each([2, 2.625, 3])("a phone with a pixel ratio of %d opens on some of every first building", (ratio) => {
  const [camera, { buildings }] = [new Camera(), firstPlan()];
  camera.resize(360, 352, ratio);
  camera.showAll(buildings);
  const unseen = buildings.filter((one) => !isNear(camera.frame, centreOf(one), (sizeOf(one.kind) * TILE) / 2));
  expect(unseen).toEqual([]);
});

test("zooming keeps what is under the pointer there", () => {
  const [camera, pointer] = [new Camera(), { x: 700, y: 100 }];
  camera.resize(800, 600, 1);
  const before = camera.toWorld(pointer);
  camera.zoomTo(3, pointer);
  const after = camera.toWorld(pointer);
  expect(camera.zoom).toBe(3);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1);
});

test("the ground can't be dragged out of sight", () => {
  const camera = new Camera();
  camera.resize(800, 600, 1);
  camera.pan(-99_999, 99_999);
  expect(camera.frame.left).toBeLessThan(SIDE);
  expect(camera.frame.top + camera.frame.height).toBeGreaterThan(0);
});

test("dawn, noon, dusk and night each have a tint, with long shadows at dusk and lamps at night", () => {
  const [dawn, noon, dusk, night] = [daylightAt(6.5, 0), daylightAt(12, 0), daylightAt(19, 0), daylightAt(23.9, 0)];
  expect(new Set([dawn, noon, dusk, night].map(({ tint }) => tint.join())).size).toBe(4);
  expect(dusk.shadowLength).toBeGreaterThan(noon.shadowLength * 3);
  expect([noon.lamps, night.lamps, night.sun]).toEqual([0, 1, 0]);
  expect(daylightAt(0, 0)).toEqual(night);
});

test("a building lands with a squash, springs back past its height, and settles", () => {
  const stretches = Array.from({ length: 60 }, (_, frame) => bounceAt(frame / 60).stretch);
  expect(bounceAt(0).lift).toBeGreaterThan(0);
  expect(Math.min(...stretches)).toBeLessThan(-0.1);
  expect(Math.max(...stretches)).toBeGreaterThan(0.03);
  expect(bounceAt(Infinity)).toEqual({ lift: 0, stretch: 0 });
});

test("trees and lamps stand only on grass that is not built on", () => {
  const plan = firstPlan();
  const planted = plant(plan, placeNooks(plan, false)).filter(({ what }) => what !== "bunting");
  const isInTheWay = (spot: { x: number; y: number }) =>
    tileAt(plan.tiles, spot) !== "grass" || plan.buildings.some((building) => covers(building, spot));
  expect(planted.filter(({ what }) => what === "lantern").length).toBeGreaterThan(5);
  expect(planted.map(spotOf).filter(isInTheWay)).toEqual([]);
});

test.each([1, 2, 3, 4, 5])("on ground %i the pond and its like keep to spare grass and shut no door", (seed) => {
  const plan = inventedPlan(seededRandom("nooks", seed));
  const shut = placeNooks(plan, seed % 2 === 0).flatMap((nook) => spotsOf(nook));
  const streets = new Streets(plan, false, { shut });
  expect(shut.length).toBeGreaterThan(60);
  expect(new Set(shut.map(({ x, y }) => `${x},${y}`)).size).toBe(shut.length);
  expect(shut.filter((spot) => tileAt(plan.tiles, spot) !== "grass")).toEqual([]);
  expect(shut.filter((spot) => plan.buildings.some((building) => covers(building, spot)))).toEqual([]);
  expect(plan.buildings.filter((building) => !streets.route(GATE[0], doorstep(building)[0]))).toEqual([]);
});

test("a footballer says only what is true of him", () => {
  const lineup = { eleven: ["pau"], bench: ["nil"], duties: { captain: "pau", penalties: "roc" } };
  const sheet = { onTrial: false, records: [{ goals: 2 }] };
  const nil = { id: "nil", energy: 20, activity: null };
  expect(remarksOf(nil, { lineup, fees: { monthsLate: 3 }, isRaining: true })).toEqual([
    "tired",
    "rain",
    "benched",
    "owes",
  ]);
  expect(remarksOf({ ...nil, id: "pau", energy: 70 }, { lineup, sheet, isRaining: false })).toEqual([
    "captain",
    "starter",
    "scorer",
  ]);
  expect(remarksOf({ ...nil, activity: { kind: "sprint" } }, { lineup, isRaining: true })).toEqual(["sprint"]);
});
