import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { transact } from "@/lib/platform";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { setLevels, setStock, standing } from "@/test/ground";
import { useWorld } from "@/test/world";
import { careerEffects, rewardMatch, rewardSeason } from "./index";
import { STARTING_STOCK } from "./rules/balance";
import { rectangle } from "./rules/tiles";
import { costOf } from "./rules/works";

const world = useWorld();

test("a building is paid for, takes half a minute, and is announced", async () => {
  const ana = await world.club();
  expect(await ana.do("ground.build", { kind: "cafe", x: 2, y: 2 })).toEqual({ endsAt: world.now + 30 * SECOND });
  expect(await ana.ask("ground.stock")).toEqual({ ...STARTING_STOCK, gold: 1000 - costOf("cafe", 1).gold });
  world.pass(30 * SECOND - 1);
  await world.runJobs();
  expect(await standing(ana, "cafe")).toMatchObject({ level: 0, hourly: { gold: 0 } });
  world.pass(1 + HOUR);
  await world.runJobs();
  expect(await standing(ana, "cafe")).toMatchObject({ level: 1, work: null, takings: { gold: 40 } });
  expect(await world.db.notice.findMany()).toMatchObject([{ kind: "workFinished", params: { building: "cafe" } }]);
  expect((await ana.do("ground.checkIn")).away).toMatchObject({ finished: [{ kind: "cafe", level: 1 }] });
  expect(await ana.do("ground.checkIn")).toEqual({ away: null });
});

test("work that can't be done is refused with the reason, and nothing is charged", async () => {
  const ana = await world.club();
  const refusals = [
    ["ground.build", { kind: "gym", x: 37, y: 0 }, "offGrid"],
    ["ground.build", { kind: "gym", x: 0, y: -1 }, "offGrid"],
    ["ground.build", { kind: "gym", x: 23, y: 13 }, "onBuilding"],
    ["ground.build", { kind: "gym", x: 20, y: 36 }, "onGate"],
    ["ground.build", { kind: "shop", x: 0, y: 0 }, "alreadyBuilt"],
    ["ground.build", { kind: "ticketOffice", x: 0, y: 0 }, "needsClubhouse"],
    ["ground.upgrade", { kind: "shop" }, "needsClubhouse"],
    ["ground.upgrade", { kind: "gym" }, "notBuilt"],
    ["ground.cancelWork", { kind: "shop" }, "noWork"],
    ["ground.move", { kind: "stadium", x: 33, y: 0 }, "offGrid"],
    ["ground.paint", { tile: "proGrass", spots: rectangle({ x: 0, y: 0 }, { x: 39, y: 39 }) }, "short"],
  ] as const;
  const before = await ana.ask("ground.mine");
  for (const [name, input, reason] of refusals) {
    await expect(ana.do(name, input)).rejects.toMatchObject({ status: 409, code: `ground.${reason}` });
  }
  expect(await ana.ask("ground.mine")).toEqual(before);

  await ana.do("ground.build", { kind: "gym", x: 0, y: 0 });
  await ana.do("ground.build", { kind: "cafe", x: 4, y: 0 });
  await expect(ana.do("ground.build", { kind: "clinic", x: 8, y: 0 })).rejects.toThrow("ground.noBuilder");
});

test(
  "of twenty purchases at once with the gold for one, one succeeds and leaves nothing",
  { tags: "race" },
  async () => {
    const ana = await world.club();
    await setStock(world, ana, { gold: 100 });
    const strips = Array.from({ length: 20 }, (_, x) =>
      rectangle({ x: x < 10 ? x : x + 20, y: 0 }, { x: x < 10 ? x : x + 20, y: 24 }),
    );
    const results = await Promise.allSettled(
      strips.map((spots) => ana.do("ground.paint", { tile: "proGrass", spots })),
    );
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect(await ana.ask("ground.stock")).toMatchObject({ gold: 0 });
  },
);

test(
  "cancelling refunds what was paid, once, though the price has changed and the store has filled",
  { tags: "race" },
  async () => {
    const ana = await world.club();
    await setLevels(world, ana, { clubhouse: 3, shop: 2 });
    await ana.do("ground.upgrade", { kind: "shop" });
    await setLevels(world, ana, { shop: 5 });
    await setStock(world, ana, { gold: 2000, turkey: 0, coffee: 0, corn: 0 });
    await Promise.allSettled([1, 2, 3].map(() => ana.do("ground.cancelWork", { kind: "shop" })));
    const paid = costOf("shop", 3);
    expect(await ana.ask("ground.stock")).toEqual({ ...paid, gold: 2000 + paid.gold });
  },
);

test("the timer of cancelled work doesn't finish the work begun in its place", async () => {
  const ana = await world.club();
  await ana.do("ground.build", { kind: "gym", x: 0, y: 0 });
  world.pass(20 * SECOND);
  await ana.do("ground.cancelWork", { kind: "gym" });
  expect(await ana.ask("ground.stock")).toEqual(STARTING_STOCK);
  await ana.do("ground.build", { kind: "gym", x: 5, y: 5 });
  world.pass(20 * SECOND);
  await world.runJobs();
  expect(await standing(ana, "gym")).toMatchObject({ level: 0, x: 5 });
});

test("a ground settled again and again holds what one left alone does, across an upgrade run late", async () => {
  const clubs = [await world.club(), await world.club()];
  await world.db.ground.updateMany({ data: { good: "corn" } });
  for (const club of clubs) {
    await setLevels(world, club, { clubhouse: 2 });
    await club.do("ground.upgrade", { kind: "allotment" });
  }
  for (const wait of [7, 50_001, 33_333, 17 * MINUTE + 1, 3 * HOUR + 13]) {
    world.pass(wait);
    await clubs[0].do("ground.move", { kind: "warehouse", x: 26, y: 20 });
  }
  await clubs[1].do("ground.checkIn");
  const [often, never] = await Promise.all(clubs.map((club) => standing(club, "allotment")));
  expect(often).toEqual(never);
  expect(often.takings.corn).toBe(Math.floor((100 * 72_000 + 140 * (3 * HOUR + 17 * MINUTE + 11_355)) / HOUR));
});

test("tills stop at twelve hours, and what the store can't take waits in them", async () => {
  const ana = await world.club();
  await setStock(world, ana, { gold: 1900 });
  world.pass(7 * DAY);
  const { good } = await ana.ask("ground.mine");
  expect(await ana.do("ground.collect")).toMatchObject({ collected: { gold: 100, [good]: 1200 }, storeFull: true });
  expect(await standing(ana, "shop")).toMatchObject({ takings: { gold: 620 } });
  await expect(ana.do("ground.collect", { kind: "shop" })).rejects.toThrow("ground.storeFull");
  await expect(ana.do("ground.collect", { kind: "allotment" })).rejects.toThrow("ground.nothingToCollect");
  expect(Object.values(await ana.ask("ground.stock")).sort((a, b) => a - b)).toEqual([740, 740, 1700, 2000]);
});

test("cobbles to the gate raise the Shop's takings from the moment they are laid", async () => {
  const ana = await world.club();
  await ana.do("ground.collect");
  world.pass(HOUR);
  const spots = [...rectangle({ x: 16, y: 31 }, { x: 19, y: 32 }), ...rectangle({ x: 19, y: 32 }, { x: 19, y: 39 })];
  expect(await ana.do("ground.paint", { tile: "cobbles", spots })).toEqual({ painted: 13, gold: 39 });
  world.pass(HOUR);
  expect(await standing(ana, "shop")).toMatchObject({ cobbleGain: 15, takings: { gold: 60 + 69 } });
});

test("the league pays the ground, results move the Ticket Office, and the Gym and Clinic serve the career", async () => {
  const ana = await world.club();
  await setLevels(world, ana, { stadium: 2, ticketOffice: 1, gym: 3, clinic: 2 });
  await transact(world.runtime, [clubSubject(ana.clubId)], async (context) => {
    await rewardMatch(context, ana.clubId, { outcome: "win", atHome: true });
    await rewardMatch(context, ana.clubId, { outcome: "draw", atHome: false });
    await rewardSeason(context, ana.clubId, { division: "quarta", position: 2, teams: 12 });
  });
  expect(await ana.ask("ground.stock")).toMatchObject({ gold: 1000 + 60 + 140 + 30 + 1100 });
  expect(await standing(ana, "ticketOffice")).toMatchObject({ hourly: { gold: 52 } });
  expect(await careerEffects(world.db, ana.clubId)).toEqual({ training: 1.06, injuryLength: 0.92 });
});

test("a visitor sees what stands where, and no level, stock or work", async () => {
  const [ana, bea] = [await world.club("Ana 100%"), await world.club("Bea")];
  const look = () => bea.ask("ground.visit", { clubId: ana.clubId });
  await setLevels(world, ana, { clubhouse: 5, shop: 4, warehouse: 9, allotment: 10 });
  const before = await look();
  expect(Object.keys(before).sort().join()).toBe(
    "buildings,club,footballers,good,grounds,id,name,population,tiles,town",
  );
  expect(before.buildings).toContainEqual({ kind: "clubhouse", x: 10, y: 20, look: 1 });

  await setLevels(world, ana, { clubhouse: 4, shop: 5, warehouse: 10, allotment: 9 });
  await ana.do("ground.collect");
  await ana.do("ground.build", { kind: "gym", x: 0, y: 0 });
  await ana.do("ground.upgrade", { kind: "stadium" });
  expect(await look()).toEqual(before);
  const { grounds } = await bea.ask("ground.directory", { search: " ANA 100%" });
  const { club, town, good, population, buildings } = before;
  expect(grounds).toEqual([{ club, town, good, population, buildings }]);
  expect((await bea.ask("ground.directory", { search: "_" })).grounds).toEqual([]);
  await expect(bea.ask("ground.visit", { clubId: "nobody" })).rejects.toMatchObject({ status: 404 });
});

test("a finished Technical Office makes room on the Ghost Board", async () => {
  const ana = await world.club();
  await setLevels(world, ana, { clubhouse: 5 });
  await ana.do("ground.build", { kind: "technicalOffice", x: 2, y: 2 });
  expect((await ana.ask("match.ghostBoard")).allowed).toBe(3);
  world.pass(DAY);
  await world.runJobs();
  expect((await ana.ask("match.ghostBoard")).allowed).toBe(4);
});
