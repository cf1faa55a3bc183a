import { expect, test } from "vitest";
import { STYLES } from "./bots/styles";
import { judge } from "./verdicts";

const LEAD = { builder: 1, raider: 1.1, trader: 1.2, snatcher: 1.1, coach: 0.5, twiceAWeek: 0.2 };

const standing = (style: (typeof STYLES)[number], place: number, day: number) => ({
  bot: place + 1,
  style,
  population: day * LEAD[style],
  worth: day * LEAD[style],
  lost: 1,
  clubhouse: day < 42 ? 5 : 10,
  isComplete: day >= 63,
  trophies: +(style === "raider"),
  battlePoints: 0,
});

/** A made-up world in which every claim holds. */
const fairWorld = () =>
  Array.from({ length: 90 }, (_, before) => ({
    day: before + 1,
    bots: STYLES.map((style, place) => standing(style, place, before + 1)),
    purchases: [{ snatches: 1 }],
    arena: { winners: [] },
    notes: [
      { kind: "firstSitting", works: 6 },
      { kind: "return", bot: 6, found: 90, expected: 100, fullTills: 50 },
      { kind: "arena", attacker: before % 2 ? "A" : "B", holder: before % 2 ? "B" : "A", won: true },
      { kind: "return", bot: 5, found: 90, expected: 100, fullTills: 50 },
    ],
  }));

type World = ReturnType<typeof fairWorld>;
const failures = (world: World) => judge(world as never).flatMap(({ claim, holds }) => (holds ? [] : claim));
const atEnd = (style: string, change: object) => (world: World) =>
  Object.assign(
    world[89].bots.find((bot) => bot.style === style),
    change,
  );

test.each<[string, (world: World) => unknown]>([
  ["intended pace", (world) => (world[20].bots[0].clubhouse = 10)],
  ["wins everything", atEnd("trader", { trophies: 9, battlePoints: 9 })],
  ["wins everything", atEnd("raider", { worth: 999 })],
  ["outgrows", atEnd("builder", { worth: 107 })],
  ["snatcher", atEnd("snatcher", { worth: 107 })],
  ["snatcher", (world) => world.forEach((day) => (day.purchases = []))],
  ["stripped bare", (world) => (world[50].notes[1].found = 10)],
  ["stripped bare", (world) => world.forEach(({ bots }) => (bots[5].lost = 0))],
  ["only coaches", (world) => (world[50].notes[3].found = 10)],
  ["only coaches", (world) => world.forEach(({ notes }) => (notes[3].found = 85))],
  ["arena", (world) => world.forEach(({ notes }) => (notes[2].won = false))],
])("the verdict with %j fails, alone, in a world that breaks it", (words, spoil) => {
  const world = fairWorld();
  expect(failures(world)).toEqual([]);
  spoil(world);
  expect(failures(world)).toEqual([expect.stringContaining(words)]);
});
