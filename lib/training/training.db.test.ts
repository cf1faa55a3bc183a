import { expect, test } from "vitest";
import { clubSubject } from "@/lib/clubs";
import { transact } from "@/lib/platform";
import { useWorld } from "@/test/world";
import { holdSession } from "./sessions";

const world = useWorld();
const tuesday = { intensity: "high", blocks: ["physical", "tactics"] } as const;
const thursday = { intensity: "low", blocks: ["fun"] } as const;
const hold = ({ clubId }, week: number, day: 0 | 1) =>
  transact(world.runtime, [clubSubject(clubId)], (context) =>
    holdSession(context, clubId, { week, day, date: "2030-09-03" }),
  );

test("a session's record stands, with the tactics it trained, and repeating it applies nothing", async () => {
  const club = await world.club();
  await club.do("training.savePlan", { sessions: [tuesday, thursday] });
  const [report, twin] = await Promise.all([hold(club, 0, 0), hold(club, 0, 0)]);
  // A hard session may hurt a starter, who could then not be picked.
  await world.db.$executeRaw`UPDATE "Player" SET life = jsonb_set(life, '{injury}', 'null')`;
  const [squad, lineup] = [await club.ask("squad.players"), await club.ask("squad.tactics")];
  await club.do("squad.saveTactics", { ...lineup, instructions: { ...lineup.instructions, tempo: "high" } });
  await club.do("training.savePlan", { sessions: null });
  expect([twin, await hold(club, 0, 0)]).toEqual([report, report]);
  expect(await club.ask("squad.players")).toEqual(squad);
  expect(await club.ask("training.report")).toMatchObject({
    hasOlder: false,
    session: { plan: tuesday, trained: { instructions: { tempo: "medium" } } },
  });
});

test("a plan repeats until it is changed, and an illegal one is refused with its session named", async () => {
  const club = await world.club();
  await club.do("training.savePlan", { sessions: [tuesday, thursday] });
  await expect(
    club.do("training.savePlan", { sessions: [tuesday, { intensity: "low", blocks: ["rest", "physical"] }] }),
  ).rejects.toMatchObject({ status: 400, code: "training.badBlocks", params: { field: "sessions.1" } });
  expect([(await hold(club, 0, 1)).plan, (await hold(club, 1, 1)).plan]).toEqual([thursday, thursday]);
});

test("a trialist is registered once, and players are let go down to sixteen", async () => {
  const [club, stranger] = [await world.club(), await world.club()];
  const { players } = await club.ask("squad.players");
  const playerId = players.find(({ onTrial }) => onTrial).id;
  await expect(stranger.do("squad.registerPlayer", { playerId })).rejects.toMatchObject({ status: 404 });
  await Promise.all([1, 2].map(() => club.do("squad.registerPlayer", { playerId })));
  expect(await club.ask("squad.players")).toMatchObject({ signingsLeft: 4 });

  const { eleven } = await club.ask("squad.tactics");
  for (const id of eleven.slice(0, 4)) await club.do("squad.releasePlayer", { playerId: id });
  await expect(club.do("squad.releasePlayer", { playerId })).rejects.toMatchObject({ code: "squad.tooFewToRelease" });
  const remaining = (await club.ask("squad.players")).players.map(({ id }) => id);
  expect(remaining).toEqual(expect.arrayContaining((await club.ask("squad.tactics")).eleven));
});
