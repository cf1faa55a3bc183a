import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";
import { changeSquad } from "@/lib/squad";
import { INJURIES } from "@/lib/squad/rules/balance";
import { withLife } from "@/lib/squad/rules/life";
import { mapPlayers } from "@/lib/squad/rules/state";
import { setLevels } from "@/test/ground";
import { useWorld } from "@/test/world";
import { trainingRoute } from "./rules/routes";

const world = useWorld();

const live = ({ clubId }, life) =>
  changeSquad(world.db, clubId, (squad) => mapPlayers(squad, (player) => withLife(player, life)));

async function clubWithGym() {
  const ana = await world.club();
  await setLevels(world, ana, { gym: 1, clinic: 1 });
  await live(ana, { fatigue: 0 });
  const squad = async () => (await ana.ask("ground.footballers")).footballers;
  const ids = (await squad()).map(({ id }) => id);
  const start = (index: number, activity) => ana.do("ground.startActivity", { playerId: ids[index], activity });
  const wait = async (time: number) => {
    world.pass(time);
    await world.runJobs();
    return squad();
  };
  return { ana, ids, start, wait };
}

test("drills take a place and energy, give experience, and leave strain that fades or is treated", async () => {
  const { ana, start, wait } = await clubWithGym();
  await start(0, "train");
  await start(1, "sprint");
  await expect(start(0, "sprint")).rejects.toThrow("ground.playerBusy");
  await expect(start(2, "train")).rejects.toThrow("ground.gymFull");
  await expect(start(2, "clinic")).rejects.toThrow("ground.nothingToTreat");
  await wait(5 * MINUTE);
  await start(1, "sprint");
  expect((await wait(5 * MINUTE))[1]).toMatchObject({ energy: 10, experience: 12, activity: null });
  await expect(start(1, "train")).rejects.toThrow("ground.tooTired");
  await start(1, "clinic");
  const [trained, treated] = await wait(20 * MINUTE);
  expect([trained, treated]).toMatchObject([{ energy: 70, experience: 10 }, { energy: 100 }]);
  expect((await wait(HOUR))[0].energy).toBe(80);

  await ana.do("ground.paint", { tile: "proGrass", spots: trainingRoute(await ana.ask("ground.mine")) });
  await start(2, "train");
  expect((await wait(0))[2].strain).toBe(21);
});

test("an injured man runs no drill, and the bed takes a week off his injury once", async () => {
  const { ana, start, wait } = await clubWithGym();
  await live(ana, { fatigue: 40, injury: { kind: Object.keys(INJURIES)[0], weeks: 3, treated: false } });
  await expect(start(0, "train")).rejects.toThrow("ground.injured");
  await start(0, "clinic");
  await expect(start(1, "clinic")).rejects.toThrow("ground.clinicFull");
  const [treated, other] = await wait(20 * MINUTE);
  expect([treated, other]).toMatchObject([{ energy: 60, injury: { weeks: 2 } }, { injury: { weeks: 3 } }]);
  await expect(start(0, "clinic")).rejects.toThrow("ground.alreadyTreated");
});

test("each drill has one chance, which the server times and judges", async () => {
  const { ana, ids, start, wait } = await clubWithGym();
  await setLevels(world, ana, { gym: 3 });
  const open = (index: number, untimed = false) => ana.do("ground.openChance", { playerId: ids[index], untimed });
  const shoot = async (index: number, aim) => (await ana.do("ground.takeChance", { playerId: ids[index], aim })).result;
  for (const index of [0, 1, 2, 3]) await start(index, "train");
  await expect(open(0)).rejects.toThrow("ground.noChance");
  await wait(12 * SECOND);
  await expect(shoot(0, "left")).rejects.toThrow("ground.noChance");

  const gaps = [await open(0), await open(1), await open(2), await open(3, true)].map(({ gap }) => gap);
  await wait(3 * SECOND);
  expect(await shoot(0, gaps[0])).toBe("scored");
  expect(await shoot(1, gaps[1] === "left" ? "right" : "left")).toBe("saved");
  await expect(shoot(1, gaps[1])).rejects.toThrow("ground.noChance");
  await wait(2 * SECOND);
  await expect(open(2, true)).rejects.toThrow("ground.noChance");
  expect(await shoot(2, gaps[2])).toBe("late");
  await wait(10 * MINUTE);
  expect(await open(3)).toEqual({ gap: gaps[3], isTimed: false });
  expect(await shoot(3, gaps[3])).toBe("scored");

  expect((await wait(20 * MINUTE)).slice(0, 5).map(({ experience }) => experience)).toEqual([15, 10, 10, 15, 0]);
  expect(await ana.ask("ground.export")).toMatchObject({ version: 1, squad: { 0: { experience: 15 } } });
});

test("nobody drills another club's player, or takes his chance", async () => {
  const [{ ids, start, wait }, { ana: bea }] = [await clubWithGym(), await clubWithGym()];
  const playerId = ids[0];
  await expect(bea.do("ground.startActivity", { playerId, activity: "train" })).rejects.toMatchObject({ status: 404 });
  await start(0, "train");
  await wait(MINUTE);
  await expect(bea.do("ground.openChance", { playerId })).rejects.toThrow("ground.noChance");
});
