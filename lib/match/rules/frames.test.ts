import { expect, test } from "vitest";
import { readFrame, writeFrame, type Picture } from "./frames";

const picture: Picture = {
  tick: 12_345,
  half: 2,
  second: 2_990,
  phase: "corner",
  ball: { x: 106.2, y: -1.5, z: 3.4 },
  players: [
    { side: "home", index: 0, keeper: true, hasBall: false, pose: "dive", x: 2.5, y: 34 },
    { side: "away", index: 17, keeper: false, hasBall: true, pose: "celebrate", x: 104.9, y: 0 },
  ],
};

test("a picture comes back from its frame as it went in", () => {
  expect(readFrame(writeFrame(picture))).toEqual(picture);
});

test("a frame holds only whole numbers that survive JSON", () => {
  const frame = writeFrame({ ...picture, ball: { x: -0.01, y: 33.333, z: 0 } });
  expect(frame.every(Number.isInteger)).toBe(true);
  expect(JSON.parse(JSON.stringify(frame))).toEqual(frame);
});
