import { describe, expect, test } from "vitest";
import { ALERT_TIME } from "@/lib/duels/rules/play/balance";
import { plus } from "@/lib/ground/rules/stock";
import { DAY } from "@/lib/platform/rules/time";
import { useWorld, type Person } from "@/test/world";
import { GOALS, goalsThatAre, rewardFor } from "./rules/goals";

const met = async (club: Person) => goalsThatAre("met", (await club.ask("goals.mine")).goals);

describe("a whole career", () => {
  const world = useWorld();

  test("each deed meets its own goal, and a club that claims nothing until the end is paid for all of them", async () => {
    const [marta, jordi] = [await world.club(), await world.club()];
    let expected = 0;
    const expectNoMore = async () => expect(await met(marta)).toEqual(GOALS.slice(0, expected));
    const expectOneMore = () => (expected++, expectNoMore());
    await expectNoMore();

    const { scene } = await marta.ask("scene.current");
    await marta.do("scene.skip");
    await marta.do("career.continue");
    const [tuesday] = await world.db.trainingSession.findMany({ orderBy: { day: "asc" } });
    expect(Date.parse(String(tuesday?.date)) - Date.parse(String(scene?.details.date)), "the day after").toBe(DAY);
    await expectOneMore();
    const { matchId } = await marta.do("career.playWeek");
    await expectNoMore();
    await marta.do("match.advance", { matchId: String(matchId), step: 0, view: "result" });
    await expectOneMore();

    await marta.do("ground.collect");
    await expectOneMore();
    await marta.do("ground.build", { kind: "cafe", x: 2, y: 2 });
    await expectOneMore();
    const packId = String((await marta.ask("cards.packs")).packs[0]?.id);
    await marta.do("cards.openPack", { packId });
    await expectNoMore();
    await marta.do("cards.putAway", { packId });
    await expectOneMore();
    await marta.do("ground.upgrade", { kind: "clubhouse" });
    await expectOneMore();

    const terms = { form: "sealed", gives: "corn", giveAmount: 50, asks: "coffee", askAmount: 50 } as const;
    const { offerId } = await marta.do("market.offer", terms);
    await expectNoMore();
    await jordi.do("market.accept", { offerId });
    await expectOneMore();
    await marta.do("duel.friendly", { clubId: jordi.clubId });
    await expectNoMore();
    world.pass(ALERT_TIME);
    await world.runJobs();
    await expectOneMore();
    await marta.do("alliance.found", { name: "Els Nous", tag: "NOU" });
    await expectOneMore();
    expect(await met(jordi)).toEqual(["trade"]);

    const before = await marta.ask("ground.stock");
    expect(await marta.do("goals.claim")).toEqual({ claimed: GOALS, isFinished: true });
    expect(await marta.ask("ground.stock")).toEqual(plus(before, rewardFor(GOALS)));
    expect((await marta.ask("club.mine")).showsGoals).toBe(false);
    await expect(marta.do("goals.show", { isShown: true })).rejects.toMatchObject({ code: "goals.finished" });
  });
});

describe("claiming", () => {
  const world = useWorld({ withoutCareers: true, settings: { COMPUTER_CLUBS: "1" } });

  test("twenty claims at once pay once, and meeting the goal again pays nothing", { tags: "race" }, async () => {
    const marta = await world.club();
    const start = await marta.ask("ground.stock");
    await expect(marta.do("goals.claim")).rejects.toMatchObject({ code: "goals.nothingToClaim" });

    await marta.do("ground.build", { kind: "cafe", x: 2, y: 2 });
    const claims = await Promise.allSettled(Array.from({ length: 20 }, () => marta.do("goals.claim")));
    expect(claims.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    await marta.do("ground.cancelWork", { kind: "cafe" });
    expect(await marta.ask("ground.stock")).toEqual(plus(start, rewardFor(["building"])));

    await marta.do("ground.build", { kind: "gym", x: 2, y: 2 });
    await expect(marta.do("goals.claim")).rejects.toMatchObject({ code: "goals.nothingToClaim" });
  });

  test("goals that are put away can still be claimed and brought back, and a computer club has none", async () => {
    const marta = await world.club();
    await marta.do("goals.show", { isShown: false });
    await marta.do("ground.collect");
    expect(await marta.do("goals.claim")).toEqual({ claimed: ["takings"], isFinished: false });
    expect((await marta.ask("club.mine")).showsGoals).toBe(false);
    await marta.do("goals.show", { isShown: true });
    expect((await marta.ask("club.mine")).showsGoals).toBe(true);

    const { id } = await world.db.club.findFirstOrThrow({ where: { accountId: null } });
    await expect(world.as({ clubId: id }).do("goals.claim")).rejects.toMatchObject({ code: "goals.notForComputers" });
  });
});
