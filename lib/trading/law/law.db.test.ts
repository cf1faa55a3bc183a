import { expect, test } from "vitest";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { allianceOf } from "@/test/alliance";
import { setStock } from "@/test/ground";
import { handshake, noticesOf, offersTo, sealed, snatchFrom, stockOf } from "@/test/market";
import { refused } from "@/test/refused";
import { useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const latestCase = async (club: Person) => (await club.ask("law.cases")).cases[0];

async function enact(jarl: Person, law: "shame" | "judge") {
  await jarl.do("law.set", { law });
  world.pass(DAY);
  await world.runJobs();
}

test("a law takes a day's notice and reaches no earlier trade; shame from two members bars a club for 48 hours", async () => {
  const [jarl, hirdman, thief] = await allianceOf(world, "hirdman", "karl");
  await refused(hirdman.do("law.set", { law: "shame" }), "alliance.rankTooLow");
  await jarl.do("law.set", { law: "judge" });
  await jarl.do("law.set", { law: "nature" });
  expect(await thief.ask("alliance.law")).toMatchObject({ law: "nature", coming: null });
  await jarl.do("law.set", { law: "shame" });
  expect((await thief.ask("alliance.law")).coming).toEqual({ law: "shame", at: world.now + DAY });
  world.pass(DAY - 1);
  const lawless = await snatchFrom(jarl, thief);
  world.pass(1);
  await world.runJobs();
  expect((await noticesOf(thief)).slice(0, 4)).toEqual(["lawInForce", "lawAnnounced", "lawCalledOff", "lawAnnounced"]);
  await refused(jarl.do("law.shame", lawless), "law.otherLaw");

  const [first, again, other] = [
    await snatchFrom(jarl, thief),
    await snatchFrom(jarl, thief),
    await snatchFrom(hirdman, thief),
  ];
  await refused(thief.do("law.shame", first), "law.notWronged");
  await refused(hirdman.do("law.shame", first), "law.unknownTrade");
  await refused(jarl.do("law.accuse", first), "law.otherLaw");
  expect([await jarl.do("law.shame", first), await jarl.do("law.shame", again)]).toEqual(
    Array(2).fill({ barred: false }),
  );
  await refused(jarl.do("law.shame", first), "law.complained");
  expect((await jarl.ask("alliance.law")).disgraced).toMatchObject([{ shames: 1, barredUntil: null }]);
  await handshake(thief);
  expect(await hirdman.do("law.shame", other)).toEqual({ barred: true });
  expect(await offersTo(jarl)).toEqual([]);
  await hirdman.do("market.accept", await handshake(jarl));
  expect((await hirdman.ask("alliance.law")).record).toMatchObject([
    { law: "nature", counts: { honoured: 0, snatched: 1 } },
    { law: "shame", counts: { honoured: 1, snatched: 3 }, value: 200 },
  ]);

  await thief.do("alliance.leave");
  await thief.do("market.accept", await sealed(hirdman));
  world.pass(48 * HOUR - 1);
  await refused(handshake(thief), "market.barred");
  await refused(thief.do("market.accept", await handshake(hirdman, { openToBadNames: true })), "market.barred");
  world.pass(1);
  await handshake(thief);
  expect(await world.db.handshakeBar.count()).toBe(0);
});

test(
  "a Karl as judge orders the goods back with 30%, and the case and the debt follow the snatcher out",
  { tags: "race" },
  async () => {
    const [jarl, judge, victim, thief] = await allianceOf(world, "karl", "karl", "karl");
    await jarl.do("law.appointJudge", { clubId: judge.clubId });
    await enact(jarl, "judge");
    const trade = await snatchFrom(victim, thief, { gives: "gold", giveAmount: 1000 });
    await thief.do("alliance.leave");
    const { caseId } = await victim.do("law.accuse", { ...trade, text: "He ran <b>off</b>" });
    await refused(victim.do("law.plead", { caseId, text: "Me?" }), "law.notAccused");
    await thief.do("law.plead", { caseId, text: "A loan" });
    await refused(thief.do("law.plead", { caseId, text: "A gift" }), "law.pleaded");
    await refused(thief.ask("law.cases", { of: "alliance" }), "alliance.notMember");
    expect(await noticesOf(judge)).toContain("caseToHear");

    // He hides what he can: 120 under seal with the fee, 720 in the Shop's till, and the rest is spent.
    await sealed(thief, { gives: "gold" });
    await setStock(world, thief, { gold: 50 });
    const ruling = { caseId, ruling: "repayAndSuspend" } as const;
    await refused(jarl.do("law.rule", ruling), "law.notTheJudge");
    await refused(victim.do("law.rule", ruling), "law.ownCase");
    const rulings = await Promise.allSettled([judge.do("law.rule", ruling), judge.do("law.rule", ruling)]);
    expect(rulings.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await refused(sealed(thief), "market.inDebt");
    expect(await latestCase(thief)).toMatchObject({
      accusation: "He ran <b>off</b>",
      plea: "A loan",
      award: 1300,
      owed: 410,
    });
    expect(await stockOf(victim)).toMatchObject({ gold: 890 });

    await jarl.do("alliance.dissolve");
    const payment = { caseId, creditorId: victim.clubId };
    await refused(thief.do("law.payDebt", payment), "law.cannotPay");
    world.pass(2 * HOUR);
    await world.runJobs();
    expect(await latestCase(victim)).toMatchObject({ owed: 290 });
    await setStock(world, thief, { gold: 500 });
    expect(await thief.do("law.payDebt", payment)).toEqual({ paid: 290 });
    expect([await stockOf(victim), await stockOf(thief)]).toMatchObject([{ gold: 1300 }, { gold: 210 }]);
    await sealed(thief);
    await refused(handshake(thief), "market.barred");
  },
);

test("a judge who is a party is replaced by the senior member who isn't, and what waits a week lapses", async () => {
  const [jarl, karl, thane, victim] = await allianceOf(world, "karl", "thane", "karl");
  await jarl.do("law.appointJudge", { clubId: jarl.clubId });
  await enact(jarl, "judge");
  const trades = [await snatchFrom(victim, jarl), await snatchFrom(victim, jarl), await snatchFrom(victim, jarl)];
  const { caseId } = await victim.do("law.accuse", trades[0]);
  expect(await latestCase(victim)).toMatchObject({ bench: { id: thane.clubId } });
  await refused(jarl.do("law.rule", { caseId, ruling: "dismiss" }), "law.ownCase");
  await refused(jarl.do("law.appointJudge", { clubId: karl.clubId }), "law.pickingOwnJudge");
  await thane.do("law.rule", { caseId, ruling: "dismiss" });
  expect(await latestCase(victim)).toMatchObject({ status: "dismissed", owed: 0 });

  await thane.do("law.appointJudge", { clubId: karl.clubId });
  await karl.do("alliance.leave");
  expect(await victim.ask("alliance.law")).toMatchObject({ judgeId: null });
  await victim.do("law.accuse", trades[1]);
  expect((await victim.ask("market.history")).trades.map(({ remedy }) => remedy)).toEqual(["judge", null, null]);
  world.pass(7 * DAY);
  await world.runJobs();
  expect(await latestCase(victim)).toMatchObject({ status: "lapsed" });
  await refused(victim.do("law.accuse", trades[2]), "law.tooLate");
});

test("a staged case is no way round the cap on gifts", async () => {
  const [judge, victim, thief] = await allianceOf(world, "karl", "karl");
  await enact(judge, "judge");
  const trade = await snatchFrom(victim, thief, { gives: "gold", giveAmount: 1000 });
  world.pass(DAY);
  await judge.do("law.rule", { ...(await victim.do("law.accuse", trade)), ruling: "repay" });
  await world.runJobs();
  expect(await latestCase(victim)).toMatchObject({ award: 1300, owed: 100 });
});
