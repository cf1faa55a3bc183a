import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { foundAlliance, roleOf } from "@/test/alliance";
import { houseId, live, setLevels } from "@/test/computers";
import { useWorld, type Person } from "@/test/world";
import { transact } from "@/lib/platform";
import { playTurn } from "../turn/play";
import { freeClubs } from "./found";

const world = useWorld({ withoutCareers: true, settings: { COMPUTER_CLUBS: "12" } });

/** The reason in the next answer that a person gets. */
async function answerTo(person: Person, asked: Promise<unknown>) {
  // A duel's notice may come in the same minute.
  const answers = async () =>
    (await person.ask("inbox.list")).notices.filter(({ kind }) => kind === "computerAnswered");
  await asked;
  const [earlier] = await answers();
  await live(world, MINUTE);
  const [latest] = await answers();
  expect(latest?.id).toBeGreaterThan(earlier?.id ?? 0);
  return latest.params.reason;
}

const turnOfJarl = async (allianceId: string) => {
  const { clubId } = await world.db.allianceMember.findFirstOrThrow({ where: { allianceId, role: "jarl" } });
  await transact(world.runtime, [`club:${clubId}`], (context) => playTurn(context, clubId));
};

test("the world's own alliances are founded once, and answer an application with a reason, but not in an outage", async () => {
  await world.restart();
  const ana = await world.club();
  const { alliances } = await ana.ask("alliance.directory");
  expect(alliances.map(({ jarl }) => jarl.isComputer)).toEqual([true, true, true, true]);
  const apply = async (house: string) => ana.do("alliance.apply", { allianceId: await houseId(world, house) });
  const houseOf = async (allianceId: string) => (await ana.ask("computer.alliance", { allianceId })).house;
  const houses = await Promise.all([...alliances.map(({ id }) => id), "nobody"].map(houseOf));
  expect(new Set(houses)).toEqual(new Set(["open", "careful", "proud", "rival", null]));
  expect(await answerTo(ana, apply("rival"))).toBe("rival");
  expect(await answerTo(ana, apply("proud"))).toBe("small");
  expect(await world.db.allianceApplication.count()).toBe(0);

  await apply("open");
  world.pass(HOUR);
  await world.runJobs();
  expect(await roleOf(ana)).toBeUndefined();
  expect(await answerTo(ana, Promise.resolve())).toBe("welcome");
  expect(await roleOf(ana)).toBe("karl");
});

test("a person alone gets members, ranks, a pact, an ally, a war and a peace", async () => {
  const ana = await world.club();
  const allianceId = await foundAlliance(ana);
  const free = await freeClubs(world.db);
  const [large, small] = [free[0].id, free.at(-1).id];
  await setLevels(world, large, 9);
  const invite = (clubId: string) => ana.do("alliance.invite", { clubId, role: "hirdman" });
  expect((await ana.ask("alliance.candidates")).clubs[0]?.club.isComputer).toBe(true);
  expect(await answerTo(ana, invite(large))).toBe("grand");
  const taken = await world.db.allianceMember.findFirstOrThrow({ where: { allianceId: { not: allianceId } } });
  expect(await answerTo(ana, invite(taken.clubId))).toBe("loyal");
  expect(await answerTo(ana, invite(small))).toBe("joins");
  expect((await ana.ask("alliance.profile", { allianceId })).members).toMatchObject([{}, { role: "hirdman" }]);

  const [careful, proud, rival] = await Promise.all(["careful", "proud", "rival"].map((name) => houseId(world, name)));
  const propose = (to: string, kind) => answerTo(ana, ana.do("alliance.propose", { allianceId: to, kind }));
  const stance = async (to: string) => (await ana.ask("alliance.relation", { allianceId: to })).stance;
  expect([await propose(rival, "pact"), await propose(careful, "ally")]).toEqual(["rival", "pactFirst"]);
  expect([await propose(careful, "pact"), await propose(careful, "ally")]).toEqual(["signed", "signed"]);
  await ana.do("alliance.declareWar", { allianceId: proud });
  expect(await propose(proud, "peace")).toBe("tooSoon");
  expect([await stance(careful), await stance(proud)]).toEqual(["ally", "enemy"]);
  world.pass(DAY);
  expect([await propose(proud, "peace"), await stance(proud)]).toEqual(["peace", "neutral"]);

  await ana.do("alliance.handOver", { clubId: small });
  await turnOfJarl(allianceId);
  expect(await roleOf(ana)).toBe("jarl");
  await ana.do("alliance.leave");
  await turnOfJarl(allianceId);
  expect(await world.db.alliance.count({ where: { id: allianceId } })).toBe(0);
});

test("the rival grows to match the strongest people's alliance, and declares war on day 21 and again after a calm", async () => {
  const [ana, pau] = [await world.club(), await world.club()];
  const [strong, weak, rival] = [await foundAlliance(ana), await foundAlliance(pau), await houseId(world, "rival")];
  const profile = () => ana.ask("alliance.profile", { allianceId: rival });
  const passAndPlay = async (time: number) => {
    world.pass(time);
    await world.runJobs();
    await turnOfJarl(rival);
    return (await profile()).relations.map(({ alliance, stance }) => [alliance.id, stance]);
  };
  await passAndPlay(HOUR);
  expect((await profile()).members).toHaveLength(1);

  await setLevels(world, ana.clubId, 10);
  for (let turn = 0; turn < 4; turn++) await passAndPlay(HOUR);
  const { members, population } = await profile();
  expect(members.length).toBeGreaterThan(1);
  expect(population).toBeGreaterThanOrEqual((await ana.ask("alliance.profile", { allianceId: strong })).population);
  expect(population).toBeLessThan(2 * 1375);

  expect(await passAndPlay(19 * DAY)).toEqual([]);
  expect(await passAndPlay(DAY)).toEqual([[strong, "enemy"]]);
  expect((await pau.ask("alliance.profile", { allianceId: weak })).relations).toEqual([]);
  await passAndPlay(7 * DAY);
  expect(await answerTo(ana, ana.do("alliance.propose", { allianceId: rival, kind: "peace" }))).toBe("peace");
  expect(await passAndPlay(6 * DAY)).toEqual([]);
  expect(await passAndPlay(DAY)).toEqual([[strong, "enemy"]]);
});
