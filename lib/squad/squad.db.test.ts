import { expect, test } from "vitest";
import { useWorld } from "@/test/world";
import { changeFormation, swapPlayers } from "./rules/lineup-operations";
import { fullName } from "./rules/names";

const world = useWorld();

test("a new club has twenty players and a line-up that it could save as it is", async () => {
  const coach = await world.club();
  const { players } = await coach.ask("squad.players");
  expect(players).toHaveLength(20);
  await expect(coach.do("squad.saveTactics", await coach.ask("squad.tactics"))).resolves.toEqual({});
});

test("a computer club gets a squad but no career", async () => {
  await world.restart({ COMPUTER_CLUBS: "2" });
  expect([await world.db.player.count(), await world.db.career.count()]).toEqual([40, 0]);
  const { id } = await world.db.club.findFirstOrThrow();
  await expect(world.as({ clubId: id }).do("career.continue")).rejects.toMatchObject({ code: "career.noCareer" });
});

test("tactics are kept as saved, across a restart", async () => {
  const coach = await world.club();
  const [{ players }, before] = [await coach.ask("squad.players"), await coach.ask("squad.tactics")];
  const swapped = swapPlayers(changeFormation(before, "5-4-1", players), before.duties.captain, before.bench[1] ?? "");
  const lineup = { ...swapped, instructions: { ...before.instructions, line: "high" as const, wasteTime: true } };
  await coach.do("squad.saveTactics", lineup);
  await world.restart();
  expect(await coach.ask("squad.tactics")).toEqual(lineup);
});

test("a trialist can start a friendly but no league match, another club's player neither, and a refusal changes nothing", async () => {
  const [coach, neighbour] = [await world.club(), await world.club()];
  const lineup = await coach.ask("squad.tactics");
  const [trialist] = (await coach.ask("squad.players")).players.filter(({ onTrial }) => onTrial);
  const { captain: ringer } = (await neighbour.ask("squad.tactics")).duties;
  const fielding = (id = "") => coach.do("squad.saveTactics", swapPlayers(lineup, lineup.duties.captain, id));
  await fielding(trialist?.id);
  await coach.do("squad.saveTactics", lineup);
  await world.db.career.updateMany({ data: { matchday: 1 } });
  await expect(fielding(trialist?.id)).rejects.toMatchObject({
    status: 409,
    code: "squad.onTrial",
    params: { player: trialist && fullName(trialist) },
  });
  await expect(fielding(ringer)).rejects.toMatchObject({ code: "squad.notInSquad" });
  expect(await coach.ask("squad.tactics")).toEqual(lineup);
});

test("a coach renames his own players, as he types it, and nobody else's", async () => {
  const [coach, neighbour] = [await world.club(), await world.club()];
  const playerId = (await coach.ask("squad.tactics")).duties.captain;
  await coach.do("squad.renamePlayer", { playerId, firstName: " Àlex ", lastName: "<b>d'Ors</b>", nickname: "" });
  const meddling = neighbour.do("squad.renamePlayer", { playerId, firstName: "Not", lastName: "Yours" });
  await expect(meddling).rejects.toMatchObject({ status: 404 });
  const { players } = await coach.ask("squad.players");
  expect(players.find(({ id }) => id === playerId)).toMatchObject({
    firstName: "Àlex",
    lastName: "<b>d'Ors</b>",
    nickname: "",
  });
});

test.each(["", "   ", "a\u0000b", "⚽".repeat(300)])(
  "the surname %j is refused, naming the field",
  async (lastName) => {
    const coach = await world.club();
    const playerId = (await coach.ask("squad.tactics")).duties.captain;
    await expect(coach.do("squad.renamePlayer", { playerId, firstName: "Pau", lastName })).rejects.toMatchObject({
      status: 400,
      params: { field: "lastName" },
    });
  },
);
